/** A list of which only the top is drawn until asked, so that a large room opens quickly. */

import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { redraw } from "./live.js";

const LONGEST_WHOLE = 30;
const TOP = 20;

export class LongList {
  #isAskedFor = false;

  /**
   * @template {{ id: string }} T
   * @param {T[]} items
   * @param {string} [ownId] is drawn wherever it stands
   */
  shown(items, ownId) {
    return this.#isCut(items) ? items.filter(({ id }, n) => n < TOP || id === ownId) : items;
  }

  /** @param {unknown[]} items */
  button(items) {
    const onclick = () => {
      this.#isAskedFor = !this.#isAskedFor;
      redraw();
    };
    const count = items.length;
    const label = this.#isAskedFor ? _("Show fewer") : _("Show all {count}", { count });
    return count > LONGEST_WHOLE && h("button", { onclick }, label);
  }

  /** @param {unknown[]} items */
  #isCut(items) {
    return !this.#isAskedFor && items.length > LONGEST_WHOLE;
  }
}
