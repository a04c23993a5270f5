/** A guided first game: the server has played it through, and the page goes along step by step. */

import { playNow } from "../home/new-table.js";
import { Refusal } from "../lib/api.js";
import { _ } from "../lib/i18n.js";
import { beatsInMs, page } from "../lib/page.js";
import { asyncHandler } from "../lib/toast.js";

/** @import { Link, LinkListener, State, TableEvent } from "./types.js" */

/**
 * @typedef {object} Step
 * @property {State} state
 * @property {TableEvent[]} events
 * @property {string | null} tip
 * @property {string | null} expected the learner's move, or none where the others move
 * @property {string[]} cards those of the expected move
 * @property {number} beats how long it stays, if the learner has no move to make
 */

/** @implements {Link} */
export class Lesson {
  token = "lesson";
  /** @type {State | null} */
  state = null;
  wait = null;
  /** @type {number[]} */
  away = [];
  awaySince = new Map();
  isOnline = true;
  #at = -1;

  /** @param {LinkListener} listener */
  constructor(listener) {
    this.steps = page.lesson ?? [];
    this.listener = listener;
    this.timer = setTimeout(() => this.#goOn());
  }

  /** @param {string} action */
  async move(action) {
    const words = (/** @type {string} */ text) => `${text.split(" ").sort()}`;
    if (words(action) !== words(this.steps[this.#at].expected ?? "")) {
      const message = _("In a real game that is up to you. This time, follow the tip.");
      throw new Refusal({ status: 422, code: "not_the_lesson", message });
    }
    this.#goOn();
    return this.state?.version ?? 0;
  }

  async post() {}

  async history() {
    return { version: 0, events: [] };
  }

  close() {
    clearTimeout(this.timer);
  }

  #goOn() {
    const { state, events, tip, expected, cards, beats } = this.steps[++this.#at];
    const progress = this.#at / (this.steps.length - 1 || 1);
    const lesson = {
      tip,
      action: expected,
      cards,
      progress,
      playNow: asyncHandler(() => playNow(state.game)),
    };
    this.state = { ...state, lesson };
    this.listener.onFrame({ state: this.state, events, isFirst: this.#at === 0 });
    if (expected || this.#at === this.steps.length - 1) return;
    this.timer = setTimeout(() => this.#goOn(), beatsInMs(beats, state.pace));
  }
}
