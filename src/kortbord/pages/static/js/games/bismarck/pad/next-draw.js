/** A room's pad asks for the room, which counts as being there, and follows its next draw. */

import { fetchJson } from "../../../lib/api.js";
import { isDialogOpen } from "../../../lib/dialog.js";
import { h } from "../../../lib/dom.js";
import { _ } from "../../../lib/i18n.js";
import { noteLeadTo } from "../../../lib/leads.js";
import { navigateTo, page, urlFor } from "../../../lib/page.js";

/** @import { Content } from "../../../lib/dom.js" */
/** @import { Room } from "../../../room/types.js" */

const POLL_MS = 3000;
const EVENING_MS = 12 * 60 * 60 * 1000;

/**
 * @param {() => boolean} isComplete whether all the pad's rounds are filled in
 * @param {(notice: Content) => void} show
 */
export function followNextDraw(isComplete, show) {
  let isPolling = false;

  /** @param {Room} room */
  function follow(room) {
    const place = laterPlace(room);
    show(place && drawNotice(place));
    const mayLeave = isComplete() && !isDialogOpen();
    if (place && mayLeave && noteLeadTo(room.code, place.sitting)) navigateTo(place.path);
  }

  async function poll() {
    if (document.hidden || isPolling) return;
    isPolling = true;
    // The pad's own polling reports an outage.
    await fetchJson(`api/rooms/${page.room}`).then(follow, () => {});
    isPolling = false;
  }

  poll();
  setInterval(poll, POLL_MS);
  document.addEventListener("visibilitychange", poll);
}

/**
 * Where a sitting after the pad's own has the member, if it has them anywhere.
 * @param {Room} room
 */
function laterPlace({ code, you, sitting, your_table }) {
  if (!sitting || sitting.tables.some(({ pad }) => pad === page.id)) return null;
  if (your_table) return { sitting: sitting.number, path: `t/${your_table}`, rests: false };
  if (Date.now() - sitting.at * 1000 > EVENING_MS) return null;
  const unfinished = sitting.tables.filter(({ is_done }) => !is_done);
  const rests = unfinished.length > 0 && sitting.resting.includes(you);
  const hasRealCards = unfinished.some((table) => !table.code && table.members.includes(you));
  return rests || hasRealCards ? { sitting: sitting.number, path: `r/${code}`, rests } : null;
}

/** @param {{ path: string, rests: boolean }} place */
function drawNotice({ path, rests }) {
  const words = rests ? _("You rest this time.") : _("You have been drawn to another table.");
  const label = rests ? _("Back to the room") : _("Go to your table");
  return h(
    "section.panel.stack",
    { key: "next-draw" },
    h("p", { role: "status" }, words),
    h("a.button.primary", { href: urlFor(path).href }, label),
  );
}
