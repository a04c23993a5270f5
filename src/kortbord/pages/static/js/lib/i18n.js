/** Translation and formatting. A message's key is its English text, with `{named}` placeholders. */

import { page } from "./page.js";

/** @typedef {Record<string, string | number>} Values */

export const LOCALE = page.lang === "en" ? "en-GB" : page.lang;

/**
 * @param {string} message
 * @param {Values} [values]
 */
export function _(message, values = {}) {
  return fill(`${page.messages[message] || message}`, values);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count also fills `{count}`
 * @param {Values} [values]
 */
export function ngettext(one, many, count, values = {}) {
  const form = count === 1 ? 0 : 1;
  return fill(page.messages[one]?.[form] || [one, many][form], { count, ...values });
}

/**
 * @param {string[]} items
 * @param {"conjunction" | "disjunction"} [type] joined by "and", or by "or"
 */
export function formatList(items, type = "conjunction") {
  return new Intl.ListFormat(LOCALE, { type }).format(items);
}

/** @param {number} time in milliseconds since 1970 */
export function dateAndTime(time) {
  return new Date(time).toLocaleString(LOCALE, { dateStyle: "medium", timeStyle: "short" });
}

/** @param {string} suit */
export function suitName(suit) {
  return capitalised(page.words.suits[suit]);
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toLocaleUpperCase(page.lang) + text.slice(1);
}

/**
 * @param {string} text
 * @param {Values} values
 */
function fill(text, values) {
  return text.replace(/\{(\w+)\}/g, (_gap, name) => `${values[name]}`);
}
