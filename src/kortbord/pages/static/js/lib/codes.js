/** Table codes and transfer codes, as people read them out, type them and paste them. */

import { page } from "./page.js";

const CODE_LENGTH = 6;

/**
 * Find a table code in a code, a link, or a whole message that holds one of them. A transfer code
 * is twice as long, and begins with the table code.
 * @param {string} input
 * @returns {{ code?: string, transferCode?: string }}
 */
export function readCodes(input) {
  const whole =
    findCode(input, CODE_LENGTH, "/T/") ??
    findCode(input, 2 * CODE_LENGTH) ??
    findCode(input, CODE_LENGTH);
  const code = whole?.slice(0, CODE_LENGTH);
  return { code, transferCode: whole === code ? undefined : whole };
}

/**
 * @param {string} input
 * @param {number} length
 * @param {string} [before] a pattern for what the code follows; the start of a word if not given
 */
export function findCode(input, length, before = "(?:^|[^\\p{L}\\d])") {
  const letter = `[${page.codeLetters}]`;
  const code = `${letter}(?:[\\s\\p{Pd}.·]*${letter}){${length - 1}}(?![\\p{L}\\d])`;
  const found = unwrapped(input)
    .toUpperCase()
    .match(new RegExp(`${before}(${code})`, "u"));
  return found?.[1].replace(/[^A-Z\d]/g, "");
}

/**
 * Mail and chat apps add invisible marks, and wrap a link in one of their own.
 * @param {string} input
 */
export function unwrapped(input) {
  return input
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/%(25)*2F/gi, "/");
}

/**
 * A code in groups of three, which are easier to read aloud.
 * @param {string} code
 */
export function spaced(code) {
  return code.replace(/...(?!$)/g, "$& ");
}
