/** One token's line to a table: by socket while that answers, and by polling while it does not. */

import { ask, Refusal } from "../../lib/api.js";
import { address, page } from "../../lib/page.js";
import { Socket } from "./socket.js";

/** @import { Link, LinkListener, State, Wait } from "../types.js" */

export const EVENTS_KEPT = 150;
const TICK_MS = 200;
const POLL_MS = 1000;
const OFFLINE_AFTER_MS = 3000;
const ACK_PATIENCE_MS = 1000;
const MOVE_PATIENCE_MS = 30000;
const CLOCK_SLACK_MS = 400;

/**
 * Only one poll of a page at a time waits for a slow answer. A browser opens six connections to
 * a server, and polls that hang on a network that has gone must not hold them all.
 */
let isPatientPollOut = false;

/** @implements {Link} */
export class Connection {
  /** @type {State | null} */
  state = null;
  /** @type {Wait | null} */
  wait = null;
  /** @type {number[]} */
  away = [];
  isOnline = true;

  #socket;
  #closing = new AbortController();
  #heardAt = performance.now();
  #tickedAt = performance.now();
  #polledAt = -POLL_MS;
  /** @type {number | undefined} */
  #helloAfter;
  /** @type {Map<string, (answer: any) => void>} */
  #awaited = new Map();
  /** @type {Set<string>} */
  #reactionsSeen = new Set();

  /**
   * @param {string | null} token
   * @param {LinkListener} listener
   */
  constructor(token, listener) {
    this.token = token;
    this.listener = listener;
    this.path = `api/tables/${page.code}`;
    const hello = () => {
      this.#helloAfter = this.state?.version;
      return { token, after: this.#helloAfter, lang: page.lang, history: EVENTS_KEPT };
    };
    this.#socket = new Socket(address(`${this.path}/ws`), hello, (it) => this.#receive(it));
    this.#socket.tend();
    this.ticker = setInterval(() => this.#tick(), TICK_MS);
    const { signal } = this.#closing;
    addEventListener("online", () => this.#rouse(), { signal });
    document.addEventListener("visibilitychange", () => this.#rouse(), { signal });
  }

  close() {
    clearInterval(this.ticker);
    this.#closing.abort();
    this.#socket.close();
  }

  /**
   * Rejects with a `Refusal`. Every try has the same id, so the move is made at most once.
   * @param {string} action
   * @param {number} version
   */
  async move(action, version) {
    // `crypto.randomUUID` is withheld over plain HTTP.
    const id = crypto.getRandomValues(new Uint32Array(3)).join("-");
    const move = { action, version, id };
    const answer = (await this.#bySocket(move)) ?? (await this.#byRequest(move));
    if (answer.type === "error") throw new Refusal(answer);
    return answer.version;
  }

  /**
   * @param {string} path under the table's own
   * @param {object} [body]
   */
  async post(path, body = {}) {
    const answer = await ask(`${this.path}/${path}`, { body, token: this.token });
    if (!this.#socket.isTrusted) this.#poll();
    return answer;
  }

  /** @param {{ id: string }} move */
  async #bySocket(move) {
    if (!this.#socket.send(move)) return null;
    const answer = await new Promise((resolve) => {
      this.#awaited.set(move.id, resolve);
      setTimeout(resolve, ACK_PATIENCE_MS, null);
    });
    this.#awaited.delete(move.id);
    return answer;
  }

  /** @param {object} move */
  async #byRequest(move) {
    const giveUpAt = performance.now() + MOVE_PATIENCE_MS;
    for (;;) {
      try {
        return await this.post("moves", move);
      } catch (error) {
        const isUnanswered = error instanceof Refusal && error.status === 0;
        if (!isUnanswered || performance.now() > giveUpAt) throw error;
        await new Promise((resolve) => setTimeout(resolve, POLL_MS / 2));
      }
    }
  }

  #tick() {
    const now = performance.now();
    const hasSlept = now - this.#tickedAt > OFFLINE_AFTER_MS / 2;
    this.#tickedAt = now;
    if (hasSlept) this.#rouse();
    this.#socket.tend();
    if (!this.#socket.isTrusted && !document.hidden && now - this.#polledAt >= POLL_MS)
      this.#poll();
    if (this.isOnline && !document.hidden && now - this.#heardAt > OFFLINE_AFTER_MS) {
      this.isOnline = false;
      this.listener.onChange();
    }
  }

  #rouse() {
    if (document.hidden) return;
    this.#heardAt = performance.now();
    this.#socket.rouse();
    this.#poll();
  }

  /** It does not wait for the last poll, which may hang on a network that has since gone. */
  async #poll() {
    this.#polledAt = performance.now();
    const after = this.state?.version;
    const path = `${this.path}/events?history=${EVENTS_KEPT}&after=${after ?? 0}`;
    const isPatient = !isPatientPollOut;
    isPatientPollOut = true;
    const patience = isPatient ? undefined : POLL_MS;
    const answer = await ask(path, { token: this.token, patience }).catch((error) => error);
    if (isPatient) isPatientPollOut = false;
    if (this.#closing.signal.aborted) return;
    if (answer instanceof Refusal) return this.#refused(answer);
    this.#heard();
    this.#snapshot(answer, after);
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type !== "error") this.#heard();
    if (message.id && this.#awaited.has(message.id)) this.#awaited.get(message.id)?.(message);
    else if (message.type === "snapshot") this.#snapshot(message, this.#helloAfter);
    else if (message.type === "update") this.#update(message);
    else if (message.type === "presence") this.#presence(message);
    else if (message.type === "reacted") this.#reacted(message);
    else if (message.type === "error" && !message.id) this.#refused(new Refusal(message));
  }

  #heard() {
    this.#heardAt = performance.now();
    if (this.isOnline) return;
    this.isOnline = true;
    this.listener.onChange();
  }

  /** @param {Refusal} refusal */
  #refused(refusal) {
    const isFinal = ["wrong_token", "no_such_table", "damaged_table", "replaced"];
    if (!isFinal.includes(refusal.code)) return;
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
    this.state = version > seen ? state : this.state;
    this.away = away;
    this.#setWait(timer);
    if (version === seen) this.listener.onChange();
    else {
      const news = events.filter((/** @type {any} */ it) => it.version > seen);
      this.listener.onFrame({ state, events: news, isFirst });
    }
    for (const reacted of reactions) this.#reacted(reacted);
  }

  /** @param {any} update */
  #update({ version, changes, events, timer }) {
    if (!this.state || version <= this.state.version) return;
    if (version > this.state.version + 1) return void this.#poll();
    const state = { ...this.state, ...changes, version };
    this.state = state;
    if (timer) this.#setWait(timer);
    this.listener.onFrame({ state, events, isFirst: false });
  }

  /** @param {any} presence */
  #presence({ away, timer }) {
    this.away = away;
    this.#setWait(timer);
    this.listener.onChange();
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
