/** Which of a review's mistakes can be tried again as a puzzle. */

import { fetchJson, LONG_TIMEOUT_MS } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { page, urlFor } from "../lib/page.js";

/** @import { Finding } from "./findings.js" */

/** @type {Map<Finding, boolean>} */
const provable = new Map();

/**
 * The link to a finding's puzzle. It is asked for when first shown, since a proof takes a while.
 * @param {Finding} finding
 * @param {() => void} redraw
 */
export function puzzleLink(finding, redraw) {
  const { kind, move, seat } = finding;
  if (!["mistake", "missed_call"].includes(kind)) return null;
  if (!provable.has(finding)) {
    provable.set(finding, false);
    const options = { body: { findings: [[move, seat]] }, timeoutMs: LONG_TIMEOUT_MS };
    fetchJson(`api/reviews/${page.id}/puzzles`, options).then(
      ({ findings }) => {
        provable.set(finding, findings.length > 0);
        redraw();
      },
      () => {},
    );
  }
  const href = urlFor(`puzzles?review=${page.id}&move=${move}&seat=${seat}`);
  return provable.get(finding) && [" ", h("a", { href }, _("Try it as a puzzle"))];
}
