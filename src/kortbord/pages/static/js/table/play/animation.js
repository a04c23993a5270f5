/** Animates moving cards. This is only decoration: the page already shows the new state. */

/** @import { CardAnimation } from "../types.js" */

const DURATION_MS = 380;
const STAGGER_MS = 45;
const MOST_CARDS_SHOWN = 7;
const EASING = "cubic-bezier(0.2, 0.7, 0.3, 1)";

/**
 * @param {CardAnimation[]} animations
 * @param {() => void} draw changes the page; cards start from where things were before it
 */
export function animateCards(animations, draw) {
  if (!animations.length || matchMedia("(prefers-reduced-motion: reduce)").matches) return draw();
  const starts = animations.map((animation) => anchor(animation.from)?.getBoundingClientRect());
  draw();
  const paths = animations.map((animation, n) => ({
    start: starts[n] ?? anchor(animation.from)?.getBoundingClientRect(),
    end: anchor(animation.to)?.getBoundingClientRect(),
  }));
  const width = document.querySelector(".centre playing-card")?.clientWidth || 48;
  for (const [n, { to, cards }] of animations.entries()) {
    const { start, end } = paths[n];
    if (!start || !end) continue;
    if (!cards) animateArrival(to, start, end);
    for (const [order, card] of (cards ?? []).slice(0, MOST_CARDS_SHOWN).entries()) {
      animateCopy(card, width, start, end, order * STAGGER_MS);
    }
  }
}

/**
 * The `data-anchor` that a seat's cards come from and go to.
 * @param {number} seat
 * @param {import("../types.js").State} state
 */
export function handAnchor(seat, state) {
  return seat === state.seat ? "hand" : `seat-${seat}`;
}

/** @param {number} count */
export function backs(count) {
  return Array(Math.min(count, MOST_CARDS_SHOWN)).fill("back");
}

/** @param {string} name */
function anchor(name) {
  return document.querySelector(`[data-anchor="${name}"]`);
}

/**
 * @param {string} name
 * @param {DOMRect} start
 * @param {DOMRect} end
 */
function animateArrival(name, start, end) {
  const [from, to] = [centreOf(start), centreOf(end)];
  const transform = `translate(${from.x - to.x}px, ${from.y - to.y}px) scale(0.7)`;
  anchor(name)?.animate([{ transform, offset: 0 }], { duration: DURATION_MS, easing: EASING });
}

/**
 * @param {string} card
 * @param {number} width
 * @param {DOMRect} start
 * @param {DOMRect} end
 * @param {number} delay
 */
function animateCopy(card, width, start, end, delay) {
  const element = document.createElement("playing-card");
  element.setAttribute("card", card);
  element.className = "ghost";
  element.style.width = `${width}px`;
  document.body.append(element);
  const at = (/** @type {DOMRect} */ rect) =>
    `translate(${centreOf(rect).x}px, ${centreOf(rect).y}px) translate(-50%, -50%)`;
  const path = [
    { transform: at(start), opacity: 1 },
    { opacity: 1, offset: 0.85 },
    { transform: `${at(end)} scale(0.6)`, opacity: 0 },
  ];
  const timing = { duration: DURATION_MS * 1.3, delay, easing: "ease-in-out" };
  element.animate(path, { ...timing, fill: "both" }).onfinish = () => element.remove();
}

/** @param {DOMRect} rect */
function centreOf({ x, y, width, height }) {
  return { x: x + width / 2, y: y + height / 2 };
}
