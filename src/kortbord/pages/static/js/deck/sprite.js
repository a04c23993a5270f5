/** One hidden SVG per document holds each shared drawing, so a card is only a few nodes. */

import { svg } from "./svg.js";

const definitions = svg("defs", {});
document.body.append(svg("svg", { class: "card-sprite", "aria-hidden": "true" }, definitions));

/**
 * A reference to a shared drawing, which is drawn the first time that it is asked for.
 * @param {string} name
 * @param {() => SVGElement[]} draw
 * @param {import("./svg.js").Attributes} [attributes]
 */
export function shared(name, draw, attributes = {}) {
  const id = `deck-${name}`;
  if (!document.getElementById(id)) definitions.append(svg("g", { id }, ...draw()));
  return svg("use", { href: `#${id}`, ...attributes });
}
