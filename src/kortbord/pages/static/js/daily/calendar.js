/** Days as the device's own clock counts them, and a month of them. */

import { OUTCOMES } from "../lib/day-outcomes.js";
import { h } from "../lib/dom.js";
import { _, LOCALE } from "../lib/i18n.js";
import { iconButton } from "../lib/icons.js";
import { range } from "../lib/range.js";

/** As "2026-12-31". */
export function today() {
  const now = new Date();
  return dayOf(now.getFullYear(), now.getMonth(), now.getDate());
}

/**
 * A day is only a name here, so it is always taken as UTC's, which has no summer time.
 * @param {number} year
 * @param {number} month from 0
 * @param {number} number
 */
function dayOf(year, month, number) {
  return new Date(Date.UTC(year, month, number)).toISOString().slice(0, 10);
}

/**
 * @param {string} day
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function inWords(day, parts = { dateStyle: "full" }) {
  return new Date(day).toLocaleDateString(LOCALE, { ...parts, timeZone: "UTC" });
}

/**
 * @param {string} shown any day of the month
 * @param {{ date: string, first_date: string, outcomes: Record<string, string> }} told
 * @param {(day: string) => void} onMonth
 * @param {(day: string) => void} onDay
 */
export function calendar(shown, { date, first_date, outcomes }, onMonth, onDay) {
  const [year, month] = [Number(shown.slice(0, 4)), Number(shown.slice(5, 7)) - 1];
  const [first, last] = [dayOf(year, month, 1), dayOf(year, month + 1, 0)];
  const mondaysBefore = (new Date(first).getUTCDay() + 6) % 7;
  const cell = (/** @type {number} */ index) => {
    const day = dayOf(year, month, index + 1);
    const [mark, words] = OUTCOMES[outcomes[day]] ?? [];
    const props = {
      key: day,
      disabled: day < first_date || day > today(),
      "aria-current": day === date && "date",
      "aria-label": [inWords(day), words].filter(Boolean).join(". "),
      onclick: () => onDay(day),
    };
    return h("button.day", props, index + 1, h("small", {}, mark));
  };
  const weekday = (/** @type {number} */ index) =>
    h(
      "small.muted",
      { "aria-hidden": true },
      inWords(dayOf(year, month, index + 1 - mondaysBefore), { weekday: "narrow" }),
    );
  const step = (
    /** @type {string} */ name,
    /** @type {string} */ label,
    /** @type {string} */ day,
  ) =>
    iconButton(name, label, {
      disabled: day < first_date || day > today(),
      onclick: () => onMonth(day),
    });
  return h(
    "section.panel.stack.calendar",
    {},
    h(
      "div.month",
      {},
      step("back", _("Previous month"), dayOf(year, month, 0)),
      h("h2", {}, inWords(first, { month: "long", year: "numeric" })),
      step("next", _("Next month"), dayOf(year, month + 1, 1)),
    ),
    h(
      "div.days",
      {},
      range(7).map(weekday),
      range(mondaysBefore).map(() => h("span", {})),
      range(Number(last.slice(8))).map(cell),
    ),
    h("p.muted", {}, _("Nothing is lost by missing a day.")),
  );
}
