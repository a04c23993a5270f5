/** Getting to a table: starting one, sitting down, and following the draw. */

import { fetchJson, retryUntilAnswered } from "../lib/api.js";
import { isDialogOpen, redrawDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { segmentField, selectField } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { FRIENDS_PACES } from "../lib/labels.js";
import { noteLeadTo } from "../lib/leads.js";
import { navigateTo, page, urlFor } from "../lib/page.js";
import { currentPlayer } from "../lib/player.js";
import { RulesForm } from "../lib/rules-form.js";
import { requireStorage, saveTokens } from "../lib/saved-tables.js";
import { asyncHandler } from "../lib/toast.js";
import { houseRulesOf } from "./house-rules.js";
import { refresh } from "./live.js";
import { fold, openRoomDialog, randomId, titleOf } from "./parts.js";
import { you } from "./people.js";

/** @import { Room, Table } from "./types.js" */

/** @type {Record<string, string>} by table, so that a second try takes no second seat */
const offeredTokens = {};

/**
 * @param {Room} before the room when the form is opened
 * @param {string} game
 */
export function openTableForm(before, game) {
  const draft = { players: likelyPlayers(before, game), ...houseRulesOf(before, game) };
  const form = new RulesForm(game, draft, redrawDialog);
  let pace = "normal";

  const make = async (/** @type {Room} */ room) => {
    // An earlier try may have made the table although its reply was lost.
    const made = room.tables.find(
      ({ code, members }) =>
        members[0] === room.you && !before.tables.some((table) => table.code === code),
    );
    if (made?.status === "waiting") return navigateTo(`t/${made.code}`);
    await readyStorage();
    const seats = Array(form.draft.players).fill("human");
    const body = { game, seats, pace, name: you(room).name, room: room.code };
    const { code, token } = await fetchJson("api/tables", { body }).catch(refreshAndRethrow);
    saveTokens(code, game, [token]);
    return navigateTo(`t/${code}`);
  };

  openRoomDialog(titleOf(game), (room) =>
    h(
      "form.stack",
      { onsubmit: asyncHandler(() => make(room)) },
      segmentField(
        _("Players"),
        page.games[game].players.map((count) => [count, count]),
        form.draft.players,
        (players) => void form.change({ players }),
      ),
      h("p.muted", {}, _("The others sit down from the room. Bots take the seats that are left.")),
      selectField(_("Pace"), Object.entries(FRIENDS_PACES), pace, (chosen) => {
        pace = chosen;
      }),
      fold(_("House rules"), form.summary([])),
      h("button.primary.sticky", {}, _("Make the table")),
    ),
  );
}

/**
 * @param {Room} room
 * @param {Table} table
 */
export async function sitDown(room, { code, game }) {
  await readyStorage();
  // Another tab or device may have sat down since the last poll.
  const { persons } = await fetchJson(`api/tables/${code}/whereabouts`);
  if (!persons.length) {
    offeredTokens[code] ??= randomId();
    const body = { name: you(room).name, token: offeredTokens[code] };
    const join = () => fetchJson(`api/tables/${code}/join`, { body });
    await retryUntilAnswered(join).catch(refreshAndRethrow);
    saveTokens(code, game, [body.token]);
  }
  await navigateTo(`t/${code}`);
}

/**
 * Go to the drawn table, but only once, so that Back leads to the room and stays there.
 * @param {Room} room
 */
export function followTheDraw({ code: room, sitting, you: member, your_table: code }) {
  // A table or a pad that is opened from here need not lead back to a draw that has been seen.
  if (sitting && !isDialogOpen()) noteLeadTo(room, sitting.number);
  const key = `kortbord.followed.${member}.${code}`;
  if (!code || isDialogOpen()) return;
  try {
    if (sessionStorage.getItem(key)) return;
    sessionStorage.setItem(key, "true");
  } catch {
    return;
  }
  if (!document.referrer.startsWith(urlFor(`t/${code}`).href)) navigateTo(`t/${code}`);
}

/**
 * Everybody in a room that fits round one table, and otherwise those who are here.
 * @param {Room} room
 * @param {string} game
 */
function likelyPlayers({ members }, game) {
  const { players, usualPlayers } = page.games[game];
  const most = Math.max(...players);
  const company = members.length <= most ? members : members.filter(({ is_here }) => is_here);
  if (company.length < 2) return usualPlayers;
  return players.find((count) => count >= company.length) ?? most;
}

/** The storage must have passed to the acting player before a token is put there. */
async function readyStorage() {
  await currentPlayer();
  requireStorage();
}

/**
 * @param {unknown} error
 * @returns {Promise<never>}
 */
async function refreshAndRethrow(error) {
  await refresh();
  throw error;
}
