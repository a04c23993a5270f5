/** Gives the player the seats, pads, results, choices and name that the browser has stored. */

import { fetchJson, LONG_TIMEOUT_MS, Refusal } from "./api.js";
import { allStored, uncarried } from "./belongings.js";
import { _ } from "./i18n.js";
import { page } from "./page.js";
import { currentPlayer, owner, refreshPlayer, requestPlayer } from "./player.js";
import { prefs } from "./prefs.js";
import { savedChoices } from "./saved-choices.js";
import { load, save } from "./storage.js";

/** @import { Stored } from "./belongings.js" */

const MOST_AT_ONCE = { name: 1, tables: 100, pads: 100, choices: 100, results: 500 };
/** Where the cookie does not stick, every visit would otherwise leave a player behind. */
const PAUSE_WITHOUT_COOKIE_MS = 60 * 60 * 1000;
const LATEST_DATE = 2 ** 40;

export async function carryOver() {
  const me = (await currentPlayer()) ?? (await newPlayer());
  if (!me) return;
  adoptOldPreferences();
  const waiting = uncarried(me);
  try {
    for (const [kind, most] of Object.entries(MOST_AT_ONCE)) {
      const ofKind = waiting.filter((item) => item.kind === kind);
      for (let start = 0; start < ofKind.length; start += most) {
        await carry(ofKind.slice(start, start + most), me.id);
      }
    }
  } finally {
    await refreshPlayer();
  }
}

/**
 * Give back results that the server has listed.
 * @param {object[]} results
 */
export async function sendResults(results) {
  for (let start = 0; start < results.length; start += MOST_AT_ONCE.results) {
    await post({ results: results.slice(start, start + MOST_AT_ONCE.results) });
  }
}

async function newPlayer() {
  const { at } = load("cookie-refused", { at: 0 });
  if (Math.abs(Date.now() - at) < PAUSE_WITHOUT_COOKIE_MS) return null;
  await requestPlayer().catch((error) => {
    if (!isMalformed(error)) throw error;
    return requestPlayer(_("Player"));
  });
  const me = await currentPlayer();
  if (!me) save("cookie-refused", { at: Date.now() });
  return me;
}

/** The first release had one level and one pace for all games, among the device's preferences. */
function adoptOldPreferences() {
  const { level, pace } = prefs;
  if (level === "normal" && pace === "normal") return;
  const choices = savedChoices();
  for (const game of Object.keys(page.games)) choices[game] = { level, pace, ...choices[game] };
  save("choices", choices);
}

/**
 * The server refuses a whole request for one malformed item, which halving singles out.
 * @param {Stored[]} items of one kind
 * @param {string} playerId
 */
async function carry(items, playerId) {
  const requireSameOwner = () => {
    if (owner().id !== playerId) throw new Error("Another tab has switched players.");
  };
  requireSameOwner();
  try {
    await send(items);
  } catch (error) {
    if (!isMalformed(error)) throw error;
    if (items.length > 1) {
      const half = Math.ceil(items.length / 2);
      await carry(items.slice(0, half), playerId);
      await carry(items.slice(half), playerId);
    }
  }
  requireSameOwner();
  const marks = new Set([...owner().carried, ...items.map(({ mark }) => mark)]);
  const carried = allStored()
    .map(({ mark }) => mark)
    .filter((mark) => marks.has(mark));
  save("owner", { id: playerId, carried });
}

/** @param {Stored[]} items of one kind */
function send(items) {
  const [{ kind, value }] = items;
  if (kind === "name") return fetchJson("api/me", { body: { name: value } });
  if (kind === "choices") {
    return post({ choices: Object.fromEntries(items.map((item) => [item.code, item.value])) });
  }
  return post({ [kind]: kind === "results" ? items.map(resultOf) : items.map(heldTokenOf) });
}

/** @param {object} body */
function post(body) {
  return fetchJson("api/me/carry-over", { body, timeoutMs: LONG_TIMEOUT_MS });
}

/** @param {Stored} item */
function heldTokenOf({ code, value: { token, at, isHidden } }) {
  return { code, token, at: inSeconds(at), is_hidden: Boolean(isHidden) };
}

/** @param {Stored} item */
function resultOf({ code, value: { game, at, against, won, habits, opponents } }) {
  const counts = Object.entries(habits ?? {}).filter(([, n]) => Number.isInteger(n));
  return {
    code,
    game,
    at: inSeconds(at),
    against,
    won,
    opponents,
    habits: Object.fromEntries(counts),
  };
}

/** @param {number} milliseconds */
function inSeconds(milliseconds) {
  return Math.min(Math.max(Math.floor(milliseconds / 1000) || 0, 0), LATEST_DATE);
}

/** @param {unknown} error */
function isMalformed(error) {
  return error instanceof Refusal && [400, 413, 422].includes(error.status);
}
