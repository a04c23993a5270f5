/** The player whom the cookie stands for, who is made when first needed. */

import { fetchJson, Refusal, sleep } from "./api.js";
import { _ } from "./i18n.js";
import { page } from "./page.js";
import { prefs, setPrefs } from "./prefs.js";
import { load, save } from "./storage.js";

/**
 * @typedef {object} Me
 * @property {string} id
 * @property {string} name
 * @property {{ code: string, name: string }[]} rooms
 * @property {OwnTable[]} tables those that wait for the player first
 * @property {Record<string, Partial<import("./saved-choices.js").Choices>>} choices
 * @property {{ id: string, name: string }[]} on_this_device the other players
 *
 * @typedef {object} OwnTable
 * @property {string} code
 * @property {string} game
 * @property {string} status
 * @property {boolean} your_turn
 * @property {string[]} others
 * @property {number} at in seconds since 1970
 * @property {boolean} is_hidden
 */

const MAKING_MS = 8000;
const LOOK_AGAIN_MS = 50;

/** @type {Promise<Me | null> | undefined} */
let known;
/** @type {Promise<unknown> | undefined} */
let making;
/** Whom the browser's storage belonged to when the page was served. */
const firstOwner = owner().id;
const cameWithCookie = page.hasCookie;
let ownerWhenFetched = firstOwner;

/** Whose seats, pads, results and choices the browser's storage holds, and which the server has. */
export function owner() {
  return load("owner", { id: "", carried: /** @type {string[]} */ ([]) });
}

/** The player, fetched again only if another tab has changed it. Rejects if no answer comes. */
export function currentPlayer() {
  return known && ownerWhenFetched === owner().id ? known : refreshPlayer();
}

/** @returns {Promise<Me | null>} */
export function refreshPlayer() {
  if (!mayHaveCookie()) return Promise.resolve(null);
  ownerWhenFetched = owner().id;
  known = fetchJson("api/me").then(adopt, async (error) => {
    // The player has been forgotten, or this device removed. What is stored must not bring them back.
    if (error.status === 401 && cameWithCookie && firstOwner && owner().id === firstOwner) {
      (await import("./change-owner.js")).changeOwner("");
    }
    if (error.status === 401 || error.status === 403) return null;
    known = undefined;
    throw error;
  });
  return known;
}

/**
 * The player, made if there is none, and renamed if the name differs.
 * @param {string} [name]
 * @returns {Promise<Me>}
 */
export async function ensurePlayer(name) {
  await requestPlayer(name);
  const me = await currentPlayer();
  if (!me) throw noCookies();
  if (!name || name === me.name) return me;
  await fetchJson("api/me", { body: { name } });
  return (await refreshPlayer()) ?? me;
}

/**
 * The same, or `null` on any failure, for what works by tokens alone too.
 * @param {string} [name]
 */
export function tryEnsurePlayer(name) {
  return ensurePlayer(name).catch(() => null);
}

/**
 * Have the cookie set if there is none, without the round trip that checks whether it stuck.
 * @param {string} [name]
 */
export function requestPlayer(name) {
  making ??= makeIfMissing(name || prefs.name || _("Player")).finally(() => {
    making = undefined;
  });
  return making;
}

/**
 * Whether the player has a name of their own choosing.
 * @param {Me} me
 */
export function isNamed({ name }) {
  return name !== _("Player") && name !== "Player";
}

function mayHaveCookie() {
  return !page.site && (page.hasCookie || owner().id !== firstOwner);
}

/** @param {string} name */
async function makeIfMissing(name) {
  if (page.site || (await currentPlayer())) return;
  if (!navigator.cookieEnabled) throw noCookies();
  await inOneTab(async () => {
    if (await currentPlayer()) return;
    const { id } = await fetchJson("api/players", { body: { name } });
    save("owner", { id });
    page.hasCookie = true;
    known = undefined;
  });
}

/**
 * Plain HTTP has no Web Locks, so there a note in the storage keeps other tabs waiting.
 * @param {() => Promise<void>} work
 */
async function inOneTab(work) {
  if (navigator.locks) return navigator.locks.request("kortbord.player", work);
  while (Math.abs(Date.now() - load("lock", { at: 0 }).at) < MAKING_MS) await sleep(LOOK_AGAIN_MS);
  save("lock", { at: Date.now() });
  return work().finally(() => save("lock", {}));
}

/** @param {Me} me */
async function adopt(me) {
  const { id } = owner();
  if (!id && !(me.id in load("aside", {}))) save("owner", { id: me.id });
  else if (id !== me.id) (await import("./change-owner.js")).changeOwner(me.id);
  ownerWhenFetched = owner().id;
  if (isNamed(me) && prefs.name !== me.name) setPrefs({ name: me.name });
  return me;
}

function noCookies() {
  const message = _("This needs a player. Allow cookies for this site.");
  return new Refusal({ status: 401, code: "no_player", message });
}
