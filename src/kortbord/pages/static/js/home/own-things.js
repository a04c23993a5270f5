/** The top of the home page: who is playing, their rooms and their unfinished games. */

import { settledPlayer } from "../lib/belongings.js";
import { h, render } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { page } from "../lib/page.js";
import { currentPlayer, owner, refreshPlayer } from "../lib/player.js";
import { syncChoices } from "../lib/saved-choices.js";
import { load, save } from "../lib/storage.js";
import { asyncHandler } from "../lib/toast.js";
import { refreshStatuses, sendHiding, setHidden, unfinishedGames } from "./own-games.js";
import { unfinishedList } from "./unfinished.js";

/** @import { Me } from "../lib/player.js" */

/**
 * @param {HTMLElement} parent
 * @param {() => void} onDraw
 */
export function showOwnThings(parent, onDraw) {
  // The last visit's answer is drawn first, so that the games below do not jump when the new comes.
  let me = page.hasCookie ? lastShown() : null;
  /** Requests go one at a time, so that an old answer never undoes a newer change. */
  let queue = Promise.resolve();
  const enqueue = (/** @type {() => Promise<unknown>} */ work) => {
    queue = queue.then(work).then(draw, draw);
    return queue;
  };

  function draw() {
    // Another tab may have switched players.
    if (me && me.id !== owner().id) me = null;
    if (me) saveAsShown(me);
    else if (lastShown()) save("home", {});
    render(parent, [
      me && me.on_this_device.length > 0 && whoIsPlaying(me, () => refresh(currentPlayer)),
      me && me.rooms.length > 0 && roomLinks(me),
      unfinishedList(unfinishedGames(me?.tables ?? []), hide),
    ]);
    onDraw();
  }

  /** @type {(code: string, isHidden: boolean) => void} */
  function hide(code, isHidden) {
    setHidden(code, isHidden);
    draw();
    enqueue(() => sendHiding(me?.tables ?? []));
  }

  /** @param {() => Promise<Me | null>} fetchPlayer */
  function refresh(fetchPlayer) {
    return enqueue(async () => {
      me = await fetchPlayer();
      if (me) syncChoices(me);
      draw();
      me = await settledPlayer();
      draw();
      await sendHiding(me?.tables ?? []);
      await refreshStatuses(me?.tables ?? []);
    });
  }

  draw();
  refresh(currentPlayer);
  document.addEventListener("visibilitychange", () => document.hidden || refresh(refreshPlayer));
}

/**
 * The other players' names are left out, so that they go when those players are forgotten.
 * @param {Me} me
 */
function saveAsShown(me) {
  save("home", { me: { ...me, on_this_device: me.on_this_device.map(({ id }) => ({ id })) } });
}

/** @returns {Me | null} */
function lastShown() {
  return load("home", { me: null }).me;
}

/**
 * @param {Me} me
 * @param {() => Promise<void>} onSwitched
 */
function whoIsPlaying({ name }, onSwitched) {
  const onclick = asyncHandler(async () => {
    const { openPlayerChoice } = await import("../lib/player-choice.js");
    await openPlayerChoice(onSwitched);
  });
  return h(
    "div.playing-as",
    {},
    h("p", { role: "status" }, _("Playing now:"), " ", h("bdi", {}, name)),
    h("button.link", { onclick }, _("Switch player")),
  );
}

/** @param {Me} me */
function roomLinks({ rooms }) {
  return h(
    "nav.own-rooms",
    { "aria-label": _("Your rooms") },
    rooms.map(({ code, name }) =>
      h("a.button", { key: code, href: `r/${code}` }, h("bdi", {}, name), icon("next")),
    ),
  );
}
