/** Plays back the table's versions in order, and pauses for the game's interludes. */

import { beatsInMs } from "../../lib/page.js";
import { EVENTS_KEPT } from "../net/connection.js";

/** @import { Frame, GameUi, State, TableEvent } from "../types.js" */

const MOST_FRAMES_BEHIND = 6;
const MOST_EVENTS_PLAYED = 24;
const NO_MOVES = {
  to_act: [],
  legal_actions: [],
  upcoming_actions: [],
  forced_action: null,
  may_take_the_rest: false,
};

export class Playback {
  /** @type {State | null} */
  shown = null;
  /** @type {TableEvent[]} */
  log = [];
  /** @type {Frame[]} */
  #queue = [];
  #nextKey = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #pause;

  /**
   * @param {() => GameUi} gameUi
   * @param {(events: TableEvent[], isLive: boolean) => void} onShow `isLive` is false while catching up
   */
  constructor(gameUi, onShow) {
    this.gameUi = gameUi;
    this.onShow = onShow;
  }

  /** @param {Frame} frame */
  enqueue(frame) {
    if (frame.isFirst) {
      clearTimeout(this.#pause);
      [this.#pause, this.#queue, this.log] = [undefined, [], []];
    }
    const events = frame.events.map((event) => ({ version: frame.state.version, ...event }));
    this.#queue.push({ ...frame, events });
    this.#advance();
  }

  #advance() {
    while (this.#pause === undefined && this.#queue.length) {
      const [frame] = this.#queue.splice(0, 1);
      const { state, events } = frame;
      const isBehind =
        this.#queue.length > MOST_FRAMES_BEHIND || events.length > MOST_EVENTS_PLAYED;
      const isLive = !isBehind && !document.hidden && (!frame.isFirst || isJustDealt(events));
      const before = isLive && !frame.isFirst && this.shown?.status === "playing" && this.shown;
      const interlude = before && this.gameUi().interlude(before, frame, this.log);
      if (!interlude) {
        this.#show(state, events, isLive);
        continue;
      }
      const resume = () => {
        this.#pause = undefined;
        this.#show(state, events.slice(interlude.eventCount), true);
        this.#advance();
      };
      this.#pause = setTimeout(resume, beatsInMs(interlude.beats, state.pace));
      const paused = { ...interlude.state, ...NO_MOVES, isInterlude: true };
      this.#show(paused, events.slice(0, interlude.eventCount), true);
    }
  }

  /**
   * @param {State} state
   * @param {TableEvent[]} events
   * @param {boolean} isLive
   */
  #show(state, events, isLive) {
    const logged = events
      .filter((event) => event.text)
      .map((event) => ({ ...event, key: this.#nextKey++ }));
    this.shown = state;
    this.log = [...this.log, ...logged].slice(-EVENTS_KEPT);
    this.onShow(events, isLive);
  }
}

/** @param {TableEvent[]} events */
function isJustDealt(events) {
  return events.at(-1)?.type === "dealt";
}
