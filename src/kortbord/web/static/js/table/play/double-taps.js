/** Keeps the second half of a double tap, or a held key, off whatever has replaced a button. */

import { page } from "../../lib/page.js";

const BEATS = 0.5;
const SAME_PLACE_PX = 40;

export function ignoreDoubleTaps() {
  /** @type {{ control: Element, x: number, y: number, at: number } | null} */
  let last = null;

  const onClick = (/** @type {MouseEvent} */ event) => {
    const control = /** @type {Element} */ (event.target).closest("button, a");
    if (!control || !event.detail) return;
    const { clientX: x, clientY: y, timeStamp: at } = event;
    const isEcho =
      last !== null &&
      at - last.at < BEATS * page.beats.normal * 1000 &&
      Math.hypot(x - last.x, y - last.y) < SAME_PLACE_PX &&
      control !== last.control &&
      // Two cards side by side can rightly be picked this fast.
      !(last.control.isConnected && last.control.matches(".held") && control.matches(".held"));
    if (isEcho) swallow(event);
    else last = { control, x, y, at };
  };

  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (event.repeat && event.key === "Enter") swallow(event);
  };

  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopPropagation();
}
