/** The end of a game, and the way to the next. */

import { h } from "../../lib/dom.js";
import { _, formatList, ngettext } from "../../lib/i18n.js";
import { page, urlFor } from "../../lib/page.js";
import { range } from "../../lib/range.js";
import { asyncHandler } from "../../lib/toast.js";
import { avatar, nameAt } from "../board/seats.js";

/** @import { Scene } from "../types.js" */

const CONFETTI = 28;

let isFollowing = false;

/** @param {Scene} scene */
export function result(scene) {
  const { state, log, device } = scene;
  const winners = state.winners.map((seat) => nameAt(scene, seat));
  const names = formatList(winners.sort((a, b) => Number(b === _("You")) - Number(a === _("You"))));
  const endText = log.findLast((event) => event.type === "ended")?.text;
  const closing = log.findLast((event) => event.type === "closed")?.text;
  const won = ngettext("{names} won.", "{names} shared the win.", state.winners.length, { names });
  const headline = state.winners.length ? (endText ?? won) : _("Nobody won.");
  const faces = state.winners.map((seat) => avatar(state.seats[seat], seat));
  const isWonHere = state.winners.some((seat) => device.isBigScreen || device.seats.includes(seat));
  const sheet = h(
    "section.sheet.result",
    { key: "result", tabindex: 0, "aria-label": _("Result") },
    // In a daily deal it is the expert that one plays against, and not the table.
    state.day
      ? [h("h2", {}, _("Daily deal")), scene.aftermath]
      : [h("div.winners", { "aria-hidden": true }, faces), h("h2", {}, headline)],
    state.ended_early && h("p.muted", {}, closing ?? _("The game was ended early.")),
    state.practice && h("p.muted", {}, _("This deal was chosen for practice, and is not counted.")),
    scene.game.standings(scene),
    tally(scene),
    !state.day && scene.aftermath,
    !state.drawn && !device.isBigScreen && scene.room?.backLink("a.roomy"),
  );
  return [sheet, isWonHere && !state.day && confetti()];
}

function confetti() {
  // Irrational steps scatter the pieces, and give the same positions at every redraw.
  const piece = (/** @type {number} */ n) =>
    h("i", {
      "data-tint": n % 6,
      style: { "--across": (n * 0.618) % 1, "--late": (n * 0.414) % 1 },
    });
  return h("div.confetti", {}, range(CONFETTI).map(piece));
}

/** @param {Scene} scene */
export function resultBar(scene) {
  const { state, device } = scene;
  if (state.lesson) {
    const home = h("a.button", { href: urlFor("") }, _("Other games"));
    return [home, h("button.primary", { onclick: state.lesson.playNow }, _("Play a real game"))];
  }
  const asker = device.playerOrHost;
  const onclick = asyncHandler(async () => {
    if (state.practice) return (await import("../../home/new-table.js")).practise(state.game);
    const { askForRematch, goToLatestRematch } = await import("../net/next-table.js");
    await (state.rematch ? goToLatestRematch(scene, state.rematch) : askForRematch(scene));
  });
  const again = state.practice ? _("Another hand") : _("Play again");
  const label = state.rematch ? _("On to the next game") : again;
  const props = { onclick, "data-move": "again", "data-autofocus": true };
  const href = urlFor(`t/${page.code}/review`);
  const review = page.games[state.game].hasCoach && h("a.button", { href }, _("Review"));
  if (state.day) {
    const link = { href: urlFor(`daily?day=${state.day}`), "data-autofocus": true };
    return [review, h("a.button.primary", link, _("Daily deal"))];
  }
  if (leadsToRoom(scene)) {
    return [review, scene.room?.backLink("a.button.primary", { "data-autofocus": true })];
  }
  return [review, (asker || state.rematch) && h("button.primary", props, label)];
}

/** @param {Scene} scene */
export function anotherGameButton(scene) {
  const { state, device } = scene;
  const isRematchOffered = device.playerOrHost && !state.rematch && !leadsToRoom(scene);
  if (!isRematchOffered || state.lesson || state.practice || state.day) return null;
  const onclick = asyncHandler(async () =>
    (await import("./another-game.js")).openGameChooser(scene),
  );
  return h(
    "button.link",
    { key: "another", onclick, "data-do": "another-game" },
    _("Another game"),
  );
}

/**
 * Whether the room's next draw decides what is played next, and not the company at this table.
 * @param {Scene} scene
 */
function leadsToRoom({ state, room }) {
  return state.drawn && room?.code !== null;
}

/**
 * Take a big screen to the rematch by itself, since nobody is there to tap it.
 * @param {Scene} scene
 */
export function followRematch(scene) {
  const { rematch } = scene.state;
  if (!rematch || isFollowing) return;
  isFollowing = true;
  import("../net/next-table.js")
    .then((it) => it.goToLatestRematch(scene, rematch))
    .catch(() => {
      isFollowing = false;
    });
}

/** @param {Scene} scene */
function tally(scene) {
  const { seats, winners } = scene.state;
  const wins = seats
    .map(({ wins = 0 }, seat) => ({ seat, count: wins }))
    .filter(({ count }) => count);
  if (wins.reduce((sum, win) => sum + win.count, 0) <= winners.length) return null;
  const ranked = wins
    .sort((a, b) => b.count - a.count)
    .map((win) => `${nameAt(scene, win.seat)} ${win.count}`);
  return h("p.tally", {}, _("Wins so far: {tally}", { tally: ranked.join(" · ") }));
}
