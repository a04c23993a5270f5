/**
 * The people at this device, each with a link of their own.
 *
 * The table and the log are drawn from the `lead` link. When several share the device, or it is
 * a big screen, that is a spectator's, and a hand is added only while its owner is looking.
 */

import { page } from "../../lib/page.js";
import { dropToken, keepTokens, places } from "../../lib/places.js";
import { toast } from "../../lib/toast.js";
import { _ } from "../../lib/words.js";

/** @import { Link, LinkListener, State } from "../types.js" */

export class Device {
  /** @type {Link[]} */
  links = [];
  isBigScreen = new URLSearchParams(location.search).get("view") === "tv";
  /** @type {number | null} */
  #looking = null;
  /** @type {number | null} */
  #lastUp = null;
  #isPaused = false;

  /**
   * @param {(token: string | null, listener: LinkListener) => Link} open
   * @param {LinkListener} listener hears the lead link, and that any other has changed
   * @param {() => string[]} tokens
   */
  constructor(open, listener, tokens = () => places()[page.code]?.tokens ?? []) {
    this.open = open;
    this.listener = listener;
    this.tokens = tokens;
    this.lead = this.#connect();
    // Another tab may have sat down or left.
    addEventListener("storage", () => {
      if (`${tokens()}` !== `${this.links.map((it) => it.token)}`) this.reconnect();
    });
  }

  reconnect() {
    for (const link of new Set([this.lead, ...this.links])) link.close();
    this.lead = this.#connect();
  }

  /** @param {string} token */
  add(token) {
    keepTokens(page.code, this.lead.state?.game ?? "", [token]);
    this.reconnect();
  }

  /** @param {string} token */
  forget(token) {
    dropToken(page.code, token);
    this.reconnect();
  }

  /** Whether every link has been told the state, so that the page knows who is here. */
  get isReady() {
    return [this.lead, ...this.links].every((link) => link.state);
  }

  /** The seats that are played from here. */
  get seats() {
    const seats = this.isBigScreen ? [] : this.links.map((link) => link.state?.seat ?? null);
    return seats.filter((seat) => seat !== null).sort((a, b) => a - b);
  }

  get isShared() {
    return this.seats.length > 1;
  }

  get host() {
    return this.links.find(({ state }) => state && state.person === state.host);
  }

  /** @param {number | undefined} person */
  linkOf(person) {
    return this.links.find((link) => link.state?.person === person);
  }

  /** @param {number | null} seat */
  linkAt(seat) {
    return this.links.find((link) => seat !== null && link.state?.seat === seat);
  }

  /** The seat whose hand is up. */
  get looking() {
    return this.isShared ? this.#looking : (this.seats[0] ?? null);
  }

  /** @param {number | null} seat */
  look(seat) {
    this.#looking = seat;
  }

  /** The seat here that needs its cards next, if any does. */
  get nextUp() {
    if (this.#isPaused) return null;
    const states = this.seats.flatMap((seat) => this.linkAt(seat)?.state ?? []);
    const newest = Math.max(...states.map((it) => it.version));
    const current = states.filter(
      (it) => it.version === newest && !it.forced_action && !it.seats[it.seat ?? 0].bot,
    );
    return current.find((it) => isOnTurn(it) || it.upcoming_actions?.length)?.seat ?? null;
  }

  /** The seat that is drawn nearest. */
  get viewpoint() {
    return this.looking ?? this.#lastUp ?? this.seats[0] ?? 0;
  }

  /**
   * Cover the hand when the device is due to go to somebody else.
   * @param {State} shown
   */
  followTurn(shown) {
    this.#isPaused = Boolean(shown.isInterlude);
    const next = this.nextUp;
    if (next === null || next === this.#lastUp) return;
    if (next !== this.#looking) this.#looking = null;
    this.#lastUp = next;
  }

  /** Cover the hand after its move, so that the others can be shown their call buttons. */
  putDown() {
    if (this.nextUp !== this.#looking) this.#looking = null;
  }

  /**
   * What is on the table, together with what one seat here knows.
   * @param {State} shown
   * @param {number | null} seat
   * @returns {State}
   */
  sight(shown, seat) {
    const link = this.linkAt(seat);
    if (seat === null || !link?.state || link === this.lead) return shown;
    if (link.state.version === shown.version && !shown.isInterlude) return link.state;
    return { ...shown, seat, hand: shown.hand_sizes?.[seat] ? link.state.hand : [] };
  }

  #connect() {
    const tokens = this.tokens();
    const isPrivate = tokens.length === 1 && !this.isBigScreen;
    const { onChange } = this.listener;
    const quiet = { ...this.listener, onFrame: onChange, onReaction() {} };
    this.links = tokens.map((token) =>
      this.open(token, {
        ...(isPrivate ? this.listener : quiet),
        onDismissed: (refusal) => {
          if (refusal.code !== "wrong_token") return this.listener.onDismissed(refusal);
          const { standing = [], person } =
            this.links.find((it) => it.token === token)?.state ?? {};
          const hadAsked = standing.some((it) => it.person === person && it.wants !== undefined);
          toast(hadAsked ? _("The host said no, but you can go on watching.") : refusal.message);
          this.forget(token);
        },
      }),
    );
    return isPrivate ? this.links[0] : this.open(null, this.listener);
  }
}

/**
 * Whether the seat owes a move other than an answer to a claim.
 * @param {State} state
 */
export function isOnTurn({ seat, to_act, legal_actions }) {
  const isAwaited = seat !== null && to_act.includes(seat);
  return isAwaited && legal_actions.length > 0 && !legal_actions.includes("accept");
}
