/** One token's connection to a table: by WebSocket while that answers, and otherwise by polling. */

import {
  credentialsOf,
  fetchJson,
  LONG_TIMEOUT_MS,
  Refusal,
  retryUntilAnswered,
} from "../../lib/api.js";
import { host, page, urlFor } from "../../lib/page.js";
import { Socket } from "./socket.js";

/** @import { Link, LinkListener, State, Wait } from "../types.js" */

export const EVENTS_KEPT = 150;
const TICK_MS = 200;
const POLL_MS = 1000;
const OFFLINE_AFTER_MS = 2300;
const SLEPT_AFTER_MS = 1500;
const ACK_TIMEOUT_MS = 1000;
const UPDATE_TIMEOUT_MS = 5000;
const CLOCK_SLACK_MS = 400;
const FINAL_REFUSALS = ["wrong_token", "no_such_table", "damaged_table", "replaced", "no_engine"];
/** A room's reasons for not letting somebody watch. */
export const ROOM_REFUSALS = ["not_member", "waiting", "same_deals"];

/**
 * Only one poll of a page at a time waits for a slow answer. A browser opens six connections to
 * a server, and polls that hang on a network that has gone must not hold them all.
 */
let isSlowPollPending = false;

/** @implements {Link} */
export class Connection {
  /** @type {State | null} */
  state = null;
  /** @type {Wait | null} */
  wait = null;
  /** @type {Map<number, number>} when this page first heard that each person was away */
  awaySince = new Map();
  isOnline = true;

  /** @type {State | null} as the server sent it, which is what its updates apply to */
  #received = null;
  /** @type {number[]} */
  #away = [];
  #socket;
  #closing = new AbortController();
  /** When the socket was last trusted, or anything was last heard. */
  #aliveAt = performance.now();
  #tickedAt = performance.now();
  #polledAt = -POLL_MS;
  /** @type {number | undefined} */
  #helloAfter;
  /** @type {Map<string, (answer: any) => void>} */
  #awaited = new Map();
  /** @type {Set<string>} */
  #reactionsSeen = new Set();
  /** @type {{ version: number, resolve: (value: null) => void }[]} */
  #waiters = [];
  #credential;
  #spectates;

  /**
   * @param {string | null} token
   * @param {LinkListener} listener
   * @param {boolean} spectates if so, the token only gives access to the spectator's view
   */
  constructor(token, listener, spectates) {
    this.token = spectates ? null : token;
    this.#credential = token;
    this.#spectates = spectates;
    this.listener = listener;
    this.path = `api/tables/${page.code}`;
    const hello = () => {
      this.#helloAfter = this.state?.version;
      const options = { after: this.#helloAfter, lang: page.lang, history: EVENTS_KEPT };
      return { ...credentialsOf(token), spectate: spectates, ...options };
    };
    this.#socket = new (host.Socket ?? Socket)(urlFor(`${this.path}/ws`), hello, (message) =>
      this.#receive(message),
    );
    this.#socket.check();
    this.ticker = setInterval(() => this.#tick(), TICK_MS);
    const { signal } = this.#closing;
    addEventListener("pointerdown", () => this.#socket.checkAtTap(), { signal, capture: true });
    addEventListener("online", () => this.#wake(), { signal });
    document.addEventListener("visibilitychange", () => this.#wake(), { signal });
  }

  /** At a move a day nobody is expected to be there. */
  get away() {
    return this.state?.pace === "daily" ? [] : this.#away;
  }

  close() {
    clearInterval(this.ticker);
    this.#closing.abort();
    this.#socket.close();
    this.#wakeWaiters();
  }

  /**
   * Make a move, or reject with a `Refusal`. Retries share an id, so it is made at most once.
   * @param {string} action
   * @param {number} version
   */
  async move(action, version) {
    // `crypto.randomUUID` is withheld over plain HTTP.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const move = { action, version, id };
    const answer =
      (await this.#bySocket(move)) ??
      (await retryUntilAnswered(() => this.#request("moves", move)));
    if (answer.type === "error") throw new Refusal(answer);
    return answer.version;
  }

  /**
   * Post a request. Resolves when its change has also arrived as an update, so that the control
   * that asked for it stays busy until the page shows it.
   * @param {string} path under the table's own
   * @param {object} [body]
   */
  async post(path, body = {}) {
    const answer = await this.#request(path, body);
    await this.#reach(answer.version ?? 0);
    return answer;
  }

  /** Fetch all the table's events, and the version that they go up to. */
  history() {
    const path = `${this.path}/events?spectate=${this.#spectates}`;
    return fetchJson(path, { token: this.#credential, timeoutMs: LONG_TIMEOUT_MS });
  }

  /**
   * @param {string} path
   * @param {object} body
   */
  async #request(path, body) {
    const answer = await fetchJson(`${this.path}/${path}`, { body, token: this.token });
    if (!this.#socket.isTrusted) this.#poll();
    return answer;
  }

  /** @param {{ id: string }} move */
  async #bySocket(move) {
    if (!this.#socket.send(move)) return null;
    const answer = await new Promise((resolve) => {
      this.#awaited.set(move.id, resolve);
      setTimeout(resolve, ACK_TIMEOUT_MS, null);
    });
    this.#awaited.delete(move.id);
    return answer;
  }

  /**
   * Resolves when the state reaches a version, the connection closes, or the wait times out.
   * @param {number} version
   */
  #reach(version) {
    return new Promise((resolve) => {
      this.#waiters.push({ version, resolve });
      this.#wakeWaiters();
      setTimeout(resolve, UPDATE_TIMEOUT_MS);
    });
  }

  #wakeWaiters() {
    const reached = this.#closing.signal.aborted ? Infinity : (this.state?.version ?? 0);
    for (const { version, resolve } of this.#waiters) if (version <= reached) resolve(null);
    this.#waiters = this.#waiters.filter(({ version }) => version > reached);
  }

  #tick() {
    const now = performance.now();
    const hasSlept = now - this.#tickedAt > SLEPT_AFTER_MS;
    this.#tickedAt = now;
    if (hasSlept) this.#wake();
    this.#socket.check();
    if (this.#socket.isTrusted) this.#aliveAt = now;
    else if (!document.hidden && now - this.#polledAt >= POLL_MS) this.#poll();
    if (this.isOnline && !document.hidden && now - this.#aliveAt > OFFLINE_AFTER_MS) {
      this.isOnline = false;
      // After an outage the server counts every absence anew.
      this.awaySince.clear();
      this.listener.onChange();
    }
  }

  #wake() {
    if (document.hidden) return;
    this.#aliveAt = performance.now();
    this.#socket.checkAfterWaking();
    this.#poll();
  }

  /** Fetch what is new, without waiting for the last poll, which may hang on a lost network. */
  async #poll() {
    this.#polledAt = performance.now();
    const after = this.state?.version;
    const query = `history=${EVENTS_KEPT}&after=${after ?? 0}&spectate=${this.#spectates}`;
    const path = `${this.path}/events?${query}`;
    const mayBeSlow = !isSlowPollPending;
    isSlowPollPending = true;
    const timeoutMs = mayBeSlow ? undefined : POLL_MS;
    const answer = await fetchJson(path, { token: this.#credential, timeoutMs }).catch(
      (error) => error,
    );
    if (mayBeSlow) isSlowPollPending = false;
    if (this.#closing.signal.aborted) return;
    if (answer instanceof Refusal) return this.#refused(answer);
    this.#markOnline();
    this.#snapshot(answer, after);
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type !== "error") this.#markOnline();
    if (message.id && this.#awaited.has(message.id)) this.#awaited.get(message.id)?.(message);
    else if (message.type === "snapshot") this.#snapshot(message, this.#helloAfter);
    else if (message.type === "update") this.#update(message);
    else if (message.type === "presence") this.#presence(message);
    else if (message.type === "reacted") this.#reacted(message);
    else if (message.type === "error" && !message.id) this.#refused(new Refusal(message));
  }

  #markOnline() {
    this.#aliveAt = performance.now();
    if (this.isOnline) return;
    this.isOnline = true;
    this.listener.onChange();
  }

  /** @param {Refusal} refusal */
  #refused(refusal) {
    if (![...FINAL_REFUSALS, ...ROOM_REFUSALS].includes(refusal.code)) return;
    this.close();
    this.listener.onDismissed(refusal);
  }

  /**
   * @param {any} snapshot
   * @param {number} [askedAfter]
   */
  #snapshot({ version, state, events, away, timer, reactions = [] }, askedAfter = 0) {
    // Only a restored backup can put the table behind what this page had seen before it asked.
    const isFirst = this.state === null || version < askedAfter;
    const seen = isFirst ? -1 : (this.state?.version ?? -1);
    if (version < seen) return;
    const shown = version > seen && this.#setState(state);
    this.#setAway(away);
    this.#setWait(timer);
    if (!shown) this.listener.onChange();
    else {
      const news = events.filter((/** @type {any} */ event) => event.version > seen);
      this.listener.onFrame({ state: shown, events: news, isFirst });
    }
    this.#wakeWaiters();
    for (const reacted of reactions) this.#reacted(reacted);
  }

  /** @param {any} update */
  #update({ version, changes, events, timer }) {
    if (!this.#received || version <= this.#received.version) return;
    if (version > this.#received.version + 1) return void this.#poll();
    const state = this.#setState({ ...this.#received, ...changes, version });
    if (timer || state.pace === "daily") this.#setWait(timer);
    this.listener.onFrame({ state, events, isFirst: false });
    this.#wakeWaiters();
  }

  /** @param {State} state */
  #setState(state) {
    const { pace, to_act, seat, seats } = state;
    const awaitsOthers = to_act.some((other) => other !== seat && !seats[other].bot);
    this.#received = state;
    // An early move is held by the page, which will be closed long before the others answer.
    this.state = pace === "daily" && awaitsOthers ? { ...state, upcoming_actions: [] } : state;
    return this.state;
  }

  /** @param {any} presence */
  #presence({ away, timer }) {
    this.#setAway(away);
    this.#setWait(timer);
    this.listener.onChange();
  }

  /** @param {number[]} away */
  #setAway(away) {
    this.#away = away;
    const since = (/** @type {number} */ person) => this.awaySince.get(person) ?? performance.now();
    this.awaySince = new Map(away.map((person) => [person, since(person)]));
  }

  /** @param {{ id: string, seat: number, reaction: string }} reacted */
  #reacted({ id, seat, reaction }) {
    if (this.#reactionsSeen.has(id)) return;
    this.#reactionsSeen.add(id);
    this.listener.onReaction(seat, reaction);
  }

  /** @param {{ elapsed?: number, limit?: number, grace: number } | null} timer */
  #setWait(timer) {
    if (!timer) {
      this.wait = null;
      return;
    }
    const { elapsed = 0, limit } = timer;
    const measured = performance.now() - elapsed * 1000;
    const known = this.wait?.since ?? -Infinity;
    // Each poll measures the same wait anew, and the time bar must not twitch.
    const since = elapsed > 0 && Math.abs(measured - known) < CLOCK_SLACK_MS ? known : measured;
    const until = limit === undefined ? null : since + limit * 1000;
    this.wait = { since, until, graceUntil: since + timer.grace * 1000 };
  }
}
