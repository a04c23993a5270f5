/** What the coach has found. */

import { figureTable, lineChart } from "../lib/chart.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/words.js";

/**
 * @typedef {{ kind: string, move: number, seat: number, text: string }} Finding
 *
 * @typedef {object} Chapter
 * @property {string} title
 * @property {Finding[]} findings
 * @property {Parameters<typeof figureTable>[0] | null} grid
 * @property {({ title: string } & import("../lib/chart.js").Plot) | null} chart
 * @property {boolean} is_detail
 */

/** @type {Record<string, string>} */
const TAGS = { mistake: _("Mistake"), bad_luck: _("Bad luck") };

/**
 * @param {import("./positions.js").Review} review
 * @param {(move: number) => void} show
 */
export function chapterList({ chapters, names }, show) {
  const finding = (/** @type {Finding} */ { kind, move, text }) =>
    h(
      "li",
      {},
      h(
        "button.finding",
        { onclick: () => show(move) },
        kind in TAGS && [h("b", { "data-kind": kind }, TAGS[kind]), " "],
        text,
      ),
    );
  return chapters.map(({ title, findings, grid, chart, is_detail }) => {
    const body = [
      chart && lineChart(chart.title, names, chart),
      findings.length > 0 && h("ul.findings", {}, findings.map(finding)),
      grid && figureTable(grid),
    ];
    if (!is_detail) return h("section.panel.stack", {}, h("h2", {}, title), body);
    return h("details.panel", {}, h("summary", {}, `${title} (${findings.length})`), body);
  });
}
