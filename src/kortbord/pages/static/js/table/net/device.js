/**
 * The people at this device, each with a link of their own.
 *
 * The table and the log are drawn from the `mainLink`. When several share the device, or it is
 * a big screen, that is a spectator's, and a hand is added only while its owner is looking.
 */

import { cookieToken, credentialsOf, retryUntilAnswered } from "../../lib/api.js";
import { closeDialog } from "../../lib/dialog.js";
import { page } from "../../lib/page.js";
import { inform } from "../../lib/toast.js";
import { isBigScreenView } from "./big-screen.js";
import { ROOM_REFUSALS } from "./connection.js";
import { changeSavedTable, savedTable } from "./saved-table.js";
import { addTokens, dropToken, joinWithNewToken, pendingToken, storedTokens } from "./tokens.js";
import { fetchWhereabouts } from "./whereabouts.js";

/** @import { Link, LinkListener, State } from "../types.js" */

export class Device {
  /** @type {Link[]} */
  links = [];
  isBigScreen = isBigScreenView();
  /** @type {Set<string>} tokens that the host has removed, and may yet bring back */
  removed = new Set();
  /** @type {State | null} */
  #shown = null;
  /** @type {{ seat: number, hasHadTurn: boolean } | null} the hand shown on a shared device */
  #openHand = null;
  /** @type {number | null} */
  #lastUp = null;
  #isCovered = false;
  /** The cookie can stand for a new person before the page has stored their token. */
  #isJoining = false;
  /** @type {(() => void)[]} */
  #awaitingReady = [];
  /** @type {Map<string, Link>} by token and role, so that a reconnect reuses unchanged links */
  #linksByRole = new Map();
  /** The people at the table whom the player's cookie stands for. */
  #cookiePersons = new Set(page.persons);

  /**
   * @param {(token: string | null, listener: LinkListener, spectates: boolean) => Link} open
   * @param {LinkListener} listener gets the main link's frames, and `onChange` from the others
   * @param {() => string[]} tokens
   */
  constructor(open, listener, tokens = storedTokens) {
    this.open = open;
    this.listener = listener;
    this.tokens = () => tokens().filter((token) => !this.removed.has(token));
    this.mainLink = this.#connect();
    // Another tab may have sat down or left.
    addEventListener("storage", () => {
      if (`${this.tokens()}` !== `${this.links.map((link) => link.token)}`) this.reconnect();
    });
    // The hand is covered, since whoever unlocks a shared device next may be somebody else.
    document.addEventListener("visibilitychange", () => {
      this.showHand(null);
      listener.onChange();
    });
  }

  reconnect() {
    this.mainLink = this.#connect();
    this.listener.onChange();
  }

  /**
   * Bring one more person to this device. Resolves when the page shows them.
   * @param {string} route
   * @param {object} body
   * @param {string} [playerName] what the device's player is called from now on
   */
  async add(route, body, playerName) {
    const isFirst = !this.links.length;
    // The player may have sat down on another device since this page was served.
    const mayBeSeated = isFirst && page.hasCookie && !pendingToken() && !("transfer_code" in body);
    const [player, found] = await Promise.all([
      this.seats.length ? fetchPlayer() : makePlayer(playerName),
      mayBeSeated ? fetchWhereabouts().catch(() => null) : null,
    ]);
    if (found?.persons.length) this.noteCookiePersons(found.persons);
    else {
      const link = this.linkAt(this.seats[0]) ?? this.mainLink;
      this.#isJoining = true;
      await joinWithNewToken(link, route, body, Boolean(player)).finally(() => {
        this.#isJoining = false;
      });
    }
    this.showHand(null);
    const isShown = new Promise((resolve) => this.#awaitingReady.push(() => resolve(null)));
    this.reconnect();
    await isShown;
  }

  /** @param {number[]} persons */
  noteCookiePersons(persons) {
    this.#cookiePersons = new Set(persons);
  }

  /**
   * Give each of the cookie's people exactly one link. This must wait until the server has said who
   * the stored tokens are, and come before anything is drawn, since a second person covers the hands.
   * @returns {boolean} whether the links have changed
   */
  matchCookie() {
    if (page.lesson || this.#isJoining || !this.links.every((link) => link.state)) return false;
    const missing = [...this.#cookiePersons]
      .filter((person) => !this.linkOf(person))
      .map(cookieToken)
      .filter((token) => !this.removed.has(token));
    const doubled = this.links.filter(
      (link) =>
        isStandIn(link) &&
        this.links.some((other) => other !== link && other.state?.person === link.state?.person),
    );
    if (!missing.length && !doubled.length) return false;
    addTokens(missing);
    for (const { token } of doubled) dropToken(token ?? "");
    this.reconnect();
    return true;
  }

  /**
   * Leave the table for good, and forget the link's token.
   * @param {Link} link
   */
  async leave(link) {
    // The link is closed first, or the page would be told that it has been sent away.
    this.#discard(link);
    await link.post("commands", { do: "leave" }).catch((error) => {
      this.reconnect();
      throw error;
    });
    this.#cookiePersons.delete(link.state?.person ?? 0);
    this.forget(link.token ?? "");
  }

  /** @param {string} token */
  forget(token) {
    this.#coverRemainingHands();
    dropToken(token);
    this.removed.delete(token);
    this.reconnect();
  }

  /** Try the removed tokens again, since the host has brought somebody back. */
  retryRemoved() {
    if (!this.removed.size) return;
    this.removed.clear();
    this.reconnect();
  }

  /** Whether every link has been told the state, so that the page knows who is here. */
  get isReady() {
    return [this.mainLink, ...this.links].every((link) => link.state);
  }

  /** The seats that are played from here. */
  get seats() {
    const seats = this.isBigScreen ? [] : this.links.map((link) => link.state?.seat ?? null);
    return seats.filter((seat) => seat !== null).sort((a, b) => a - b);
  }

  /** Whether hands must be covered, since the person who holds the device may not own them. */
  get isShared() {
    return this.seats.length > (this.#isCovered ? 0 : 1);
  }

  get host() {
    return this.links.find(({ state }) => state && state.person === state.host);
  }

  /** A link that may ask for a rematch or a stand-in. */
  get playerOrHost() {
    return this.linkAt(this.seats[0]) ?? this.host;
  }

  /** @param {number | undefined} person */
  linkOf(person) {
    return this.links.find((link) => link.state?.person === person);
  }

  /** @param {number | null} seat */
  linkAt(seat) {
    return this.links.find((link) => seat !== null && link.state?.seat === seat);
  }

  /** The seat whose hand is shown. */
  get shownSeat() {
    return (this.isShared ? this.#openHand?.seat : this.seats[0]) ?? null;
  }

  /** @param {number | null} seat */
  showHand(seat) {
    this.#openHand = seat === null ? null : { seat, hasHadTurn: false };
    if (seat === null || !this.#isCovered || this.seats.length > 1) return;
    // The only player left has uncovered their hand, so the device is no longer shared.
    changeSavedTable({ isCovered: false });
    this.reconnect();
  }

  /** The seat here that needs its cards next, if any does. */
  get nextUp() {
    if (this.#shown?.isInterlude) return null;
    const states = this.seats.flatMap((seat) => this.linkAt(seat)?.state ?? []);
    const newest = Math.max(this.#shown?.version ?? 0, ...states.map(({ version }) => version));
    return states.find((state) => state.version === newest && needsCards(state))?.seat ?? null;
  }

  /** The seat that is drawn nearest. */
  get viewpoint() {
    return this.shownSeat ?? this.#lastUp ?? this.seats[0] ?? 0;
  }

  /**
   * Cover the hand when its turn has passed, or the device is due to go to somebody else.
   * @param {State} shown
   */
  followTurn(shown) {
    this.#shown = shown;
    for (const resolve of this.#awaitingReady.splice(0)) resolve();
    const next = this.nextUp;
    if (this.#openHand) {
      const state = this.linkAt(this.#openHand.seat)?.state;
      const hasTurn = Boolean(state && needsCards(state) && !shown.isInterlude);
      const isAnothersTurn = next !== null && next !== this.#lastUp && next !== this.#openHand.seat;
      if (isAnothersTurn || (this.#openHand.hasHadTurn && !hasTurn)) this.#openHand = null;
      else this.#openHand.hasHadTurn = hasTurn;
    }
    this.#lastUp = next ?? this.#lastUp;
  }

  /**
   * The shown state, together with the private knowledge of one seat at this device.
   * @param {State} shown
   * @param {number | null} seat
   * @returns {State}
   */
  viewFor(shown, seat) {
    const link = this.linkAt(seat);
    if (seat === null || !link?.state || link === this.mainLink) return shown;
    if (link.state.version === shown.version && !shown.isInterlude) return link.state;
    return { ...shown, seat, hand: shown.hand_sizes?.[seat] ? link.state.hand : [] };
  }

  /** Cover the hands when somebody leaves, since that person may be holding the device. */
  #coverRemainingHands() {
    this.showHand(null);
    if (this.links.length > 1) changeSavedTable({ isCovered: true });
  }

  /** @param {Link | undefined} link is closed, and the next reconnect does not reuse it */
  #discard(link) {
    link?.close();
    this.#linksByRole = new Map([...this.#linksByRole].filter(([, open]) => open !== link));
  }

  #connect() {
    const tokens = this.tokens();
    this.#isCovered = Boolean(savedTable().isCovered);
    const isPrivate = tokens.length === 1 && !this.isBigScreen && !this.#isCovered;
    const quiet = { ...this.listener, onFrame: this.listener.onChange, onReaction() {} };
    const earlier = this.#linksByRole;
    this.#linksByRole = new Map();
    const reuse = (/** @type {string} */ role, /** @type {() => Link} */ open) => {
      const link = earlier.get(role) ?? open();
      earlier.delete(role);
      this.#linksByRole.set(role, link);
      return link;
    };
    this.links = tokens.map((token) => {
      /** @type {LinkListener} */
      const listener = {
        ...(isPrivate ? this.listener : quiet),
        onDismissed: (refusal) => this.#onDismissed(token, refusal),
      };
      return reuse(`${token} ${isPrivate}`, () => this.open(token, listener, false));
    });
    /** @type {LinkListener["onDismissed"]} */
    const onDismissed = (refusal) => this.#onSpectatorDismissed(tokens[0], refusal);
    // Without the wish to spectate, the cookie would get this link a seat's view.
    const spectate = () => this.open(tokens[0] ?? null, { ...this.listener, onDismissed }, true);
    const mainLink = isPrivate ? this.links[0] : reuse("spectator", spectate);
    for (const link of earlier.values()) link.close();
    return mainLink;
  }

  /**
   * @param {string} token
   * @param {import("../../lib/api.js").Refusal} refusal
   */
  async #onDismissed(token, refusal) {
    if (refusal.code !== "wrong_token") return this.listener.onDismissed(refusal);
    const { cause } = refusal.params;
    const link = this.links.find((link) => link.token === token);
    this.#cookiePersons.delete(link?.state?.person ?? credentialsOf(token).person ?? 0);
    if (cause === "device_removed") {
      const found = await retryUntilAnswered(fetchWhereabouts).catch(() => null);
      this.noteCookiePersons(found?.persons ?? []);
      this.#discard(link);
      if (found?.persons.length) return this.forget(token);
    }
    if (link?.state) {
      closeDialog();
      // A lobby that an organiser has closed says so itself.
      if (cause || !link.state.in_room || link.state.status !== "waiting") inform(refusal.message);
    } else if (cause && cause !== "removed") inform(refusal.message);
    if (cause !== "removed") return this.forget(token);
    this.#coverRemainingHands();
    this.removed.add(token);
    this.reconnect();
  }

  /**
   * @param {string | undefined} token the one that the spectator's link was opened with
   * @param {import("../../lib/api.js").Refusal} refusal
   */
  #onSpectatorDismissed(token, refusal) {
    if (ROOM_REFUSALS.includes(refusal.code)) {
      this.#discard(this.mainLink);
      // A room lets anybody with a place watch, so another token may still be let in.
      if (this.tokens()[0] !== token) return this.reconnect();
    }
    this.listener.onDismissed(refusal);
  }
}

/** The device's player, or null if there is none or the server cannot say. */
export function fetchPlayer() {
  return import("../../lib/player.js").then((it) => it.currentPlayer()).catch(() => null);
}

/** @param {string} [name] */
function makePlayer(name) {
  return import("../../lib/player.js").then((it) => it.tryEnsurePlayer(name)).catch(() => null);
}

/**
 * Whether a link acts by the player's cookie, and has no token of its own.
 * @param {Link} link
 */
export function isStandIn({ token }) {
  return credentialsOf(token).person !== undefined;
}

/**
 * Whether the seat owes a move other than an answer to a claim.
 * @param {State} state
 */
export function isOnTurn({ seat, to_act, legal_actions }) {
  const isAwaited = seat !== null && to_act.includes(seat);
  return isAwaited && legal_actions.length > 0 && !legal_actions.includes("accept");
}

/**
 * Whether the seat's person has a move to choose, now or as soon as the open claim is accepted.
 * @param {State} state
 */
export function needsCards(state) {
  if (state.forced_action || state.seats[state.seat ?? 0].bot) return false;
  return isOnTurn(state) || Boolean(state.upcoming_actions?.length);
}

/** @param {State} state */
export function isAloneWithBots({ seats }) {
  return seats.filter(({ person }) => person !== undefined).length === 1;
}
