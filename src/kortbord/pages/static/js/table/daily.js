/** The pace "A move a day": what has happened since the player last looked, and when to leave. */

import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { page } from "../lib/page.js";
import { notice } from "./board/notice.js";
import { changeSavedTable, savedTable } from "./net/saved-table.js";

/** @import { Scene, State, TableEvent } from "./types.js" */

/** What arrives this soon after the page is shown again happened while it was hidden. */
const CATCHING_UP_MS = 3000;

export class Daily {
  /** The versions after the first of these, and up to the second, are the ones that were missed. */
  #after = savedTable().seenVersion ?? 0;
  #upTo = 0;
  /** @type {Map<number, number>} by seat, the version of its last move */
  #movedAt = new Map();
  #wokeAt = -CATCHING_UP_MS;
  #seen = 0;

  /**
   * @param {Scene} scene
   * @param {import("./types.js").Frame} frame the first at this pace
   */
  constructor(scene, { state, isFirst }) {
    this.scene = scene;
    this.#upTo = state.version;
    if (!isFirst) this.#after = state.version;
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) this.#wokeAt = performance.now();
      else if (!this.#missed().length) this.#after = this.#seen;
    });
  }

  /** @param {TableEvent[]} events */
  noteMoves(events) {
    for (const [n, { seat, version }] of events.entries()) {
      // A move is the first event of its version. Later ones can name a seat that did nothing.
      if (seat !== undefined && events[n - 1]?.version !== version)
        this.#movedAt.set(seat, version);
    }
  }

  /** @param {State} shown */
  follow({ version, status }) {
    if (document.hidden || performance.now() - this.#wokeAt < CATCHING_UP_MS) this.#upTo = version;
    if (document.hidden || version === this.#seen) return;
    this.#seen = version;
    if (status === "waiting") this.#after = version;
    changeSavedTable({ seenVersion: version });
  }

  notices() {
    const { state, device } = this.scene;
    if (state.pace !== "daily" || state.status === "waiting" || !device.seats.length) return null;
    return this.#news() ?? this.#leaveNotice();
  }

  /** The log is the seat's own, or a spectator's on a shared device. */
  #missed() {
    const { log, device } = this.scene;
    const ownMoves = device.seats.map((seat) => this.#movedAt.get(seat) ?? 0);
    const after = Math.max(this.#after, ...ownMoves);
    return log.filter(({ version }) => version > after && version <= this.#upTo);
  }

  #news() {
    const missed = this.#missed();
    if (!missed.length) return null;
    const title = _("Since you last looked");
    const onclick = () => {
      this.#after = this.#upTo;
      this.scene.redraw();
    };
    return h(
      "div.notice",
      { key: "missed", "data-notice": "missed" },
      h(
        "div.missed",
        { tabindex: 0, role: "group", "aria-label": title },
        h("strong", {}, title),
        missed.map(({ key, text }) => h("div", { key }, text)),
      ),
      h("button", { onclick }, _("OK")),
    );
  }

  #leaveNotice() {
    const { state, device, moves } = this.scene;
    const isOwnTurn = state.to_act.some((seat) => device.seats.includes(seat));
    const awaitsPeople = state.to_act.some((seat) => !state.seats[seat].bot);
    if (isOwnTurn || !awaitsPeople || moves.pending) return null;
    const text = page.hasCookie
      ? _("You can close this page. The home page will show when it is your turn.")
      : _("You can close this page, and find the game again on the home page.");
    return notice("daily", text);
  }
}
