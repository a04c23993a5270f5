/** `<qr-code>`, drawn from the rows that the server gives. */

import { svg } from "../deck/svg.js";
import { defineElement, h } from "./dom.js";

const QUIET_ZONE = 3;

defineElement("qr-code", "rows", (element, modules) => {
  const rows = modules.split(" ");
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  const size = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`;
  element.replaceChildren(svg("svg", { viewBox }, svg("path", { d: runs.join("") })));
});

/**
 * @param {string[]} rows
 * @param {string} label for screen readers
 */
export function qrCode(rows, label) {
  return h("qr-code", { rows: rows.join(" "), role: "img", "aria-label": label });
}
