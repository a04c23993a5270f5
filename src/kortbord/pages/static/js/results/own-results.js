/** The visitor's results: their player's on the server, and any that only the browser has. */

import { fetchJson, LONG_TIMEOUT_MS } from "../lib/api.js";
import { allStored, settledPlayer, uncarried } from "../lib/belongings.js";
import { sendResults } from "../lib/carry-over.js";
import { load, save } from "../lib/storage.js";

/**
 * @typedef {import("../lib/saved-results.js").Result} Result
 * @typedef {Result & { code: string }} Listed with its time in seconds
 *
 * @typedef {object} OwnResults
 * @property {[code: string, result: Result][]} results the oldest first
 * @property {boolean} isOnServer
 * @property {boolean} hasRooms
 * @property {() => Promise<() => Promise<void>>} forget gives the way to undo it
 */

const MOST_LISTED = 2000;

/** @returns {Promise<OwnResults>} */
export async function loadResults() {
  const me = await settledPlayer();
  /** @type {Listed[]} */
  const listed = me ? await fetchJson("api/me/results") : [];
  /** @type {Record<string, Result>} */
  const copies = load("results", {});
  const results = new Map(
    (me ? uncarried(me) : allStored())
      .filter(({ kind }) => kind === "results")
      .map(({ code, value }) => [code, /** @type {Result} */ (value)]),
  );
  // The browser's own copy has the more exact time.
  for (const { code, at, ...result } of listed) {
    results.set(code, { ...result, at: Number(copies[code]?.at) || at * 1000 });
  }
  return {
    results: [...results].sort(([, a], [, b]) => a.at - b.at),
    isOnServer: me !== null,
    hasRooms: Boolean(me?.rooms.length),
    forget: () => forget(me !== null),
  };
}

/** @param {boolean} isOnServer */
async function forget(isOnServer) {
  const onServer = isOnServer ? await allOnServer() : [];
  if (isOnServer) await fetchJson("api/me/results/forget", { body: {} });
  const copies = load("results", {});
  save("results", {});
  return async () => {
    await sendResults(onServer);
    save("results", { ...copies, ...load("results", {}) });
  };
}

/** @returns {Promise<Listed[]>} */
async function allOnServer() {
  const latest = await fetchJson("api/me/results");
  if (latest.length < MOST_LISTED) return latest;
  return (await fetchJson("api/me/export", { timeoutMs: LONG_TIMEOUT_MS })).results;
}
