/** How a daily deal can go, beside the expert's. */

import { _ } from "./i18n.js";

/** @type {Record<string, [mark: string, words: string]>} */
export const OUTCOMES = {
  ahead: ["▲", _("Ahead of the expert")],
  level: ["=", _("Level with the expert")],
  behind: ["▽", _("Behind the expert")],
  begun: ["–", _("No result")],
};
