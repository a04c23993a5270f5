/** Translated labels for the API's levels, presets and paces. */

import { _ } from "./i18n.js";
import { page } from "./page.js";

/** @type {Record<string, string>} */
export const LEVELS = { easy: _("Easy"), normal: _("Normal"), expert: _("Expert") };

/** @type {[level: string, label: string][]} */
export const LEVEL_CHOICES = page.levels.map((level) => [level, LEVELS[level]]);

/** @type {Record<string, string>} */
export const PRESETS = { quick: _("Quick"), classic: _("Classic"), showdown: _("Showdown") };

/** @type {Record<string, string>} */
export const PACES = {
  brisk: _("Brisk"),
  normal: _("Normal"),
  relaxed: _("Relaxed"),
  untimed: _("Untimed"),
};

/**
 * With friends there is one more, which makes no sense against bots alone.
 * @type {Record<string, string>}
 */
export const FRIENDS_PACES = { ...PACES, daily: _("A move a day") };

export const DAILY_NOTE = _(
  "There are no clocks. Everybody moves when it suits them, and the home page shows when it is your turn.",
);

export const PACE_NOTE = _(
  "The pace sets how fast the bots play and how long you have to call. Untimed always waits for you.",
);
