/** Facts about a sitting. */

import { _ } from "../lib/i18n.js";
import { titleOf } from "./parts.js";

/** @import { Sitting } from "./types.js" */

const EVENING_MS = 12 * 60 * 60 * 1000;

/** @param {Sitting} sitting */
export function isTonight({ at }) {
  return Date.now() - at * 1000 < EVENING_MS;
}

/** @param {Sitting} sitting */
export function isUnfinished({ tables }) {
  return tables.some(({ is_done }) => !is_done);
}

/** @param {Sitting} sitting */
export function seatedIds({ tables }) {
  return tables.flatMap(({ members }) => members);
}

/** @param {Sitting} sitting */
export function sittingTitle({ number, game }) {
  return _("Sitting {number}: {game}", { number, game: titleOf(game) });
}
