/** The data that the server has embedded in this page, and the addresses of its other pages. */

import { byId } from "./dom.js";

/**
 * @typedef {object} Page
 * @property {string} root the home page, relative to this one
 * @property {string} lang
 * @property {[code: string, name: string][]} languages
 * @property {Record<string, string | string[]>} messages
 * @property {CardWords} words
 * @property {Record<string, GameData & Record<string, any>>} games with each one's own `script_data`
 * @property {string[]} levels
 * @property {Record<string, [name: string, level: string, habits: string[]]>} characters by id
 * @property {Record<string, number>} beats the seconds in one beat, the unit of pauses, by pace
 * @property {number} graceSeconds how long somebody may be away before a bot can stand in
 * @property {string} codeLetters the characters that table codes are made of
 * @property {boolean} hasCookie whether a player's cookie came with the request for the page
 * @property {string} code the table's or the room's, on its page
 * @property {number[]} [persons] the people at the table whom the cookie stands for
 * @property {string} [roomName] on a room's page
 * @property {"member" | "waiting" | "left" | "removed" | null} [membership] the visitor's in the room
 * @property {boolean} [mayWrite] whether the cookie can write on the score pad
 * @property {string | null} [room] the code of the room that the score pad belongs to
 * @property {string} [id] of the pad or the review that the page shows
 * @property {any} [sheet] the score pad when the page was served
 * @property {string | null} [sharedHome] the home page for other devices, if it differs from this one's
 * @property {boolean} [mayOpenWifi] whether this browser may open the server to the Wi-Fi
 * @property {import("../table/lesson.js").Step[]} [lesson]
 * @property {boolean} [hasSite] whether the server also has the static site
 * @property {Site} [site] in the static site, where there is no server
 *
 * @typedef {object} Site
 * @property {string} top the site's top folder, relative to this page
 * @property {string} path this page, relative to its language's home page
 * @property {string} worker the engine's script, relative to `top`
 * @property {Record<string, [path: string, bytes: number][]>} parts the engine's, each in pieces
 *
 * @typedef {object} GameData
 * @property {string} title
 * @property {number[]} players
 * @property {number} usualPlayers
 * @property {string} usualPreset
 * @property {Record<string, Record<number, number>>} minutes by preset and number of players
 * @property {boolean} hasCoach
 * @property {Record<string, number>} [ratings] by character and level
 * @property {string[][]} [ladder] the opponents at each table, the easiest first
 *
 * @typedef {object} CardWords
 * @property {Record<string, string>} cards
 * @property {Record<string, string>} suits
 * @property {Record<string, string>} ranks in the plural
 * @property {Record<string, string>} letters
 */

/** @type {Page} */
export const page = JSON.parse(byId("page-data").textContent ?? "");

/** How the page reaches its host. In the static site, `site/main.js` replaces each part. */
export const host = {
  /** @type {(url: URL, options: RequestInit) => Promise<Response>} */
  fetch: (url, options) => fetch(url, options),
  /** @type {(path: string) => string} */
  pathOf: (path) => path,
  /** @type {typeof import("../site/socket.js").HostSocket | null} */
  Socket: null,
};

/**
 * An address on this server, under whatever sub-path it has.
 * @param {string} path
 */
export function urlFor(path) {
  return new URL(page.root + host.pathOf(path), location.href);
}

/**
 * Go to another page. The promise never settles, so that the control stays busy until it comes.
 * @param {string} path
 * @returns {Promise<never>}
 */
export function navigateTo(path) {
  location.assign(urlFor(path));
  return new Promise(() => {});
}

/** @param {number} beats */
export function beatsInMs(beats, pace = "normal") {
  return beats * page.beats[pace] * 1000;
}
