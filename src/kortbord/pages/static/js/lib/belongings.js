/** Brings what the browser has stored and what the player has on the server into step. */

import { sleep } from "./api.js";
import { page } from "./page.js";
import { currentPlayer, ensurePlayer, isNamed, owner, requestPlayer } from "./player.js";
import { prefs } from "./prefs.js";
import { syncChoices } from "./saved-choices.js";
import { load } from "./storage.js";

/**
 * @typedef {object} Stored one thing in the browser's storage, whose shape is not to be trusted
 * @property {"tables" | "pads" | "results" | "choices" | "name"} kind
 * @property {string} mark stands for it in the list of what has been carried over
 * @property {string} code a table's, a pad's or a game's
 * @property {any} value
 */

/** Past this a game goes ahead by its token, which a later visit carries over. */
const LONGEST_WAIT_MS = 3000;

/** @type {Promise<unknown> | undefined} */
let carrying;

/**
 * The player, once given what the browser has stored. One is made only if there is something to
 * give. What cannot be carried over now stays for the next visit.
 */
export async function settledPlayer() {
  if (!page.site && uncarried(await currentPlayer()).length) {
    carrying ??= import("./carry-over.js")
      .then(({ carryOver }) => carryOver())
      .catch(() => {})
      .finally(() => {
        carrying = undefined;
      });
    await carrying;
  }
  const me = await currentPlayer();
  if (me) syncChoices(me);
  return me;
}

/**
 * Have a player, with their name and choices, before making what is to be theirs. Never rejects.
 * @param {string} [name] that the player has just given
 */
export async function preparePlayer(name) {
  const prepare = async () => {
    if (await currentPlayer()) return syncChoices(await ensurePlayer(name));
    await requestPlayer(name);
    const me = entriesOf("unsent-choices").length > 0 && (await currentPlayer());
    if (me) await syncChoices(me);
  };
  await Promise.race([prepare().catch(() => {}), sleep(LONGEST_WAIT_MS)]);
}

/** @param {import("./player.js").Me | null} me */
export function uncarried(me) {
  const carried = new Set(owner().carried);
  const hasName = me !== null && isNamed(me);
  return allStored().filter(
    ({ kind, mark }) => !carried.has(mark) && !(kind === "name" && hasName),
  );
}

/** @returns {Stored[]} */
export function allStored() {
  const seats = entriesOf("places").flatMap(([code, table]) =>
    [table.tokens]
      .flat()
      // What begins with "person:" stands for the cookie.
      .filter((token) => typeof token === "string" && !token.startsWith("person:"))
      .map((token) => stored("tables", code, { ...table, token }, token.slice(0, 6))),
  );
  return [
    ...seats,
    ...entriesOf("pads").map(([id, pad]) => stored("pads", id, pad)),
    ...entriesOf("results").map(([code, result]) => stored("results", code, result)),
    ...entriesOf("choices").map(([game, choices]) => stored("choices", game, choices)),
    ...(prefs.name ? [stored("name", "", prefs.name)] : []),
  ];
}

/** @type {(kind: Stored["kind"], code: string, value: any, detail?: string) => Stored} */
function stored(kind, code, value, detail = "") {
  return { kind, code, value, mark: `${kind}/${code}/${detail}` };
}

/**
 * @param {string} name
 * @returns {[string, any][]}
 */
function entriesOf(name) {
  return Object.entries(load(name, {})).filter(([, value]) => value && typeof value === "object");
}
