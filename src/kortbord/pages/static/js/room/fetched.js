/** Data that a view needs beside the room, fetched again only when its version changes. */

import { fetchJson, LONG_TIMEOUT_MS } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { redraw, roomPath } from "./live.js";

const RETRY_AFTER_MS = 1500;

/** @template T */
export class Fetched {
  /** @type {T | null} the latest answer, which stays while a newer one is on its way */
  value = null;
  #error = "";
  #wanted = "";
  #retryAt = Infinity;

  /**
   * The value so far. The page is drawn again when another comes.
   * @param {string} route
   * @param {string} version
   */
  get(route, version) {
    const wanted = `${route} ${version}`;
    if (wanted !== this.#wanted || performance.now() > this.#retryAt) this.#fetch(route, wanted);
    return this.value;
  }

  /** What a view shows while there is no value. */
  placeholder() {
    return h("p.muted", {}, this.#error || _("Loading…"));
  }

  /**
   * @param {string} route
   * @param {string} wanted
   */
  async #fetch(route, wanted) {
    [this.#wanted, this.#retryAt] = [wanted, Infinity];
    try {
      const value = await fetchJson(roomPath(route), { timeoutMs: LONG_TIMEOUT_MS });
      if (wanted !== this.#wanted) return;
      [this.value, this.#error] = [value, ""];
    } catch (/** @type {any} */ error) {
      if (wanted !== this.#wanted) return;
      this.#error = error.message;
      if (error.status === 400 || error.status === 404) this.value = null;
      else this.#retryAt = performance.now() + RETRY_AFTER_MS;
    }
    redraw();
  }
}
