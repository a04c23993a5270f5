/** What a table that belongs to a room has besides: the way back, and the way to the next draw. */

import { fetchJson } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { icon } from "../lib/icons.js";
import { noteLeadTo, wasLedTo } from "../lib/leads.js";
import { navigateTo, page, urlFor } from "../lib/page.js";
import { savedTables } from "../lib/saved-tables.js";
import { asyncHandler } from "../lib/toast.js";
import { notice } from "./board/notice.js";
import { fetchWhereabouts } from "./net/whereabouts.js";

/** @import { Scene, State } from "./types.js" */

const TICK_MS = 500;
const POLL_IN_PLAY_MS = 10000;
const POLL_BETWEEN_GAMES_MS = 2500;

export class Room {
  /** @type {string | null | undefined} null for a guest who is no member, and unset until known */
  code;
  /** @type {string | undefined} what the member is called in the room, once it is needed */
  #name;
  /** @type {string | null} another table, to which the member has been drawn */
  #drawnTo = null;
  /** Whether a new sitting has the member play with real cards, or rest. */
  #isAwaitedInRoom = false;
  /** @type {Map<string, boolean>} */
  #areDrawn = new Map();
  /** @type {string | undefined} */
  #ledTo = history.state?.ledTo;
  #status;
  #wasDrawn;
  #polledAt = 0;
  #isPolling = false;

  /**
   * @param {Scene} scene
   * @param {State} first
   */
  constructor(scene, first) {
    this.scene = scene;
    this.#status = first.status;
    this.#wasDrawn = first.drawn;
    this.#poll();
    setInterval(() => this.#tick(), TICK_MS);
  }

  /** @param {State} shown */
  follow({ status }) {
    // The wait starts anew when a game ends, so that its result is seen before the page moves on.
    if (status !== this.#status) [this.#status, this.#polledAt] = [status, performance.now()];
  }

  /** @param {string} code */
  async isDrawn(code) {
    if (!this.#areDrawn.has(code)) {
      this.#areDrawn.set(code, (await fetchJson(`api/tables/${code}?spectate=true`)).drawn);
    }
    return this.#areDrawn.get(code);
  }

  backButton() {
    const link = { href: urlFor(`r/${this.code}`), "aria-label": _("Back to the room") };
    return this.code ? h("a.button.icon-button", link, icon("back")) : null;
  }

  /**
   * @param {string} selector
   * @param {import("../lib/dom.js").Props} [props]
   */
  backLink(selector, props) {
    const link = { key: "room", href: urlFor(`r/${this.code}`), ...props };
    return this.code ? h(selector, link, _("Back to the room")) : null;
  }

  drawNotice() {
    if (this.#isAwaitedInRoom) {
      return notice("draw", _("There is a new draw."), this.backLink("a.button.primary"));
    }
    if (!this.#drawnTo) return null;
    const link = h(
      "a.button.primary",
      { href: urlFor(`t/${this.#drawnTo}`) },
      _("Go to your table"),
    );
    return notice("draw", _("You have been drawn to another table."), link);
  }

  /** What is said to a member whose drawn table has finished. */
  nextDrawLine() {
    const isDrawn = this.#drawnTo || this.#isAwaitedInRoom;
    const isAwaited = this.code && !isDrawn && !this.scene.device.isBigScreen;
    return isAwaited ? _("Stay here, and the next draw will bring you along.") : null;
  }

  /** Whether the lobby gains a seat when it is full and one more joins. */
  get canGrow() {
    const { game, seats } = this.scene.state;
    return !seats.some(({ bot }) => bot) && page.games[game].players.includes(seats.length + 1);
  }

  sitDownButton() {
    const name = this.#name;
    if (!name) return h("p.muted", {}, _("Connecting to the table…"));
    const onclick = asyncHandler(() => this.scene.device.add("join", { name }));
    return h("button.primary", { onclick }, _("Sit down as {name}", { name }));
  }

  #tick() {
    const pause = this.#status === "playing" ? POLL_IN_PLAY_MS : POLL_BETWEEN_GAMES_MS;
    const isDue = performance.now() - this.#polledAt >= pause;
    if (isDue && !document.hidden && !this.#isPolling) this.#poll();
  }

  async #poll() {
    [this.#isPolling, this.#polledAt] = [true, performance.now()];
    // The table's own connection reports an outage, and the next poll tries again.
    await this.#update().catch(() => {});
    this.#isPolling = false;
    this.scene.redraw();
  }

  async #update() {
    const { device } = this.scene;
    const { persons, room, present, awaited_in_room } = await fetchWhereabouts(
      device.links[0]?.token,
    );
    this.code = room;
    device.noteCookiePersons(persons);
    if (device.isBigScreen) return;
    this.#drawnTo = room && present && (await this.isDrawn(present)) ? present : null;
    if (this.#drawnTo && this.#status === "over") this.#leadOnceTo(this.#drawnTo);
    this.#followToRoom(this.#drawnTo ? null : awaited_in_room);
    if (room && !this.#name && this.#status === "waiting" && !device.seats.length) {
      /** @type {{ you: string, members: { id: string, name: string }[] }} */
      const { you, members } = await fetchJson(`api/rooms/${room}`);
      this.#name = members.find(({ id }) => id === you)?.name;
    }
  }

  /** @param {number | null} sitting */
  #followToRoom(sitting) {
    const { code } = this;
    this.#isAwaitedInRoom = false;
    if (!code || !sitting) return;
    // Somebody who rests may have started a table of their own after seeing the draw.
    this.#isAwaitedInRoom = this.#wasDrawn || !wasLedTo(code, sitting);
    if (this.#status === "over" && noteLeadTo(code, sitting)) navigateTo(`r/${code}`);
  }

  /**
   * Go to a table that this browser has not been at. The history entry is marked too, so that Back
   * stays here where storage is blocked.
   * @param {string} code
   */
  #leadOnceTo(code) {
    if (code === this.#ledTo || savedTables()[code]) return;
    this.#ledTo = code;
    history.replaceState({ ...history.state, ledTo: code }, "");
    navigateTo(`t/${code}`);
  }
}
