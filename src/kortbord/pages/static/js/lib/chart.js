/** `<line-chart>`, and tables of figures. */

import { svg } from "../deck/svg.js";
import { defineElement, h } from "./dom.js";

/**
 * @typedef {object} Plot
 * @property {number[][]} lines all equally long
 * @property {[index: number, line: number][]} [marks]
 * @property {number} [base] the level that the scale always includes, if not 0
 * @property {number} [top] the scale goes at least this high
 */

const [WIDTH, HEIGHT, LEFT, EDGE] = [320, 140, 34, 8];

defineElement("line-chart", "plot", (element, plot) =>
  element.replaceChildren(drawing(JSON.parse(plot))),
);

/**
 * @param {number[][]} lines
 * @param {number} index
 */
function xOf(lines, index) {
  return LEFT + (index * (WIDTH - LEFT - EDGE)) / (lines[0].length - 1 || 1);
}

/** @param {Plot} plot */
function drawing({ lines, marks = [], base = 0, top = base + 1 }) {
  const values = lines.flat();
  const low = values.reduce((a, b) => Math.min(a, b), base);
  const high = values.reduce((a, b) => Math.max(a, b), top);
  const x = (/** @type {number} */ index) => xOf(lines, index);
  const y = (/** @type {number} */ value) =>
    EDGE + ((high - value) * (HEIGHT - 2 * EDGE)) / (high - low);
  const gridLine = (/** @type {number} */ value) => [
    svg("path", { class: "rule", d: `M${LEFT} ${y(value)}H${WIDTH - EDGE}` }),
    svg("text", { x: LEFT - 5, y: y(value) + 4 }, `${value}`.replace("-", "−")),
  ];
  const levels = [high, low, ...(y(low) - y(base) > 14 && y(base) - y(high) > 14 ? [base] : [])];
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" },
    ...levels.flatMap(gridLine),
    ...lines.map((line, n) =>
      svg("polyline", {
        ...lineStyle(n),
        points: line.map((value, index) => `${x(index)},${y(value)}`).join(" "),
      }),
    ),
    ...marks.map(([index, n]) =>
      svg("circle", { ...lineStyle(n), cx: x(index), cy: y(lines[n][index]), r: 2.5 }),
    ),
  );
}

/**
 * The attributes that tell lines apart: five colours, and then the same five in dashes.
 * @param {number} line
 */
function lineStyle(line) {
  return { "data-line": line % 5, "data-dashed": `${line >= 5}` };
}

/**
 * A line chart. Its legend gives each line's last value, for those who cannot tell the colours.
 * @param {string} title
 * @param {string[]} names
 * @param {Plot} plot
 * @param {(index: number) => void} [onPick] called with the index of the point that was tapped
 */
export function lineChart(title, names, plot, onPick) {
  const onclick = (/** @type {MouseEvent} */ { clientX, currentTarget }) => {
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const share = (((clientX - left) / width) * WIDTH - LEFT) / (WIDTH - LEFT - EDGE);
    onPick?.(Math.round(Math.max(0, Math.min(share, 1)) * (plot.lines[0].length - 1)));
  };
  const legendItem = (/** @type {string} */ name, /** @type {number} */ n) =>
    h("li", lineStyle(n), h("bdi", {}, name), `: ${plot.lines[n].at(-1)}`.replace("-", "−"));
  return h(
    "figure.chart",
    {},
    h("line-chart", { plot: JSON.stringify(plot), onclick }),
    h("figcaption", {}, h("p.muted", {}, title), h("ul", {}, names.map(legendItem))),
  );
}

/**
 * How far from a chart's left edge a point lies, as a CSS length.
 * @param {Plot} plot
 * @param {number} index
 */
export function cssOffsetAt(plot, index) {
  return `${(100 * xOf(plot.lines, index)) / WIDTH}%`;
}

/** @param {{ title: string, headings: import("./dom.js").Content[], rows: (string | number)[][] }} grid */
export function figureTable({ title, headings, rows }) {
  const row = (/** @type {(string | number)[]} */ [name, ...cells]) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("bdi", {}, name)),
      cells.map((cell) => h("td", {}, cell)),
    );
  const table = h(
    "table.figures",
    {},
    h("caption.muted", {}, title),
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h("tbody", {}, rows.map(row)),
  );
  return h("div.wide", { tabindex: 0, role: "group", "aria-label": title }, table);
}
