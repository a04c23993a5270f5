/** Finding members, and putting their names into sentences. */

import { h } from "../lib/dom.js";
import { _, formatList } from "../lib/i18n.js";

/** @import { Content } from "../lib/dom.js" */
/** @import { Member, Room } from "./types.js" */

/** Fills a message's gap, for `withContent` to replace. */
export const GAP = "\0";

/**
 * @param {Room} room
 * @returns {Member}
 */
export function you(room) {
  return room.members.find(({ id }) => id === room.you) ?? { id: room.you, name: "" };
}

/** @param {Room} room */
export function isOrganiser(room) {
  return Boolean(you(room).is_organiser);
}

/**
 * @param {Room} room
 * @param {string} id
 */
export function nameOf(room, id) {
  const isThem = (/** @type {Member} */ member) => member.id === id;
  return (room.members.find(isThem) ?? room.former.find(isThem))?.name ?? _("Former member");
}

/**
 * @template {{ name: string }} T
 * @param {T[]} people
 */
export function byName(people) {
  const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });
  return [...people].sort((a, b) => compare(a.name, b.name));
}

/** @param {string} name */
export function isolated(name) {
  return h("bdi", {}, name);
}

/**
 * A text with elements in place of each `GAP`, in order.
 * @param {string} text
 * @param {...Content} contents
 * @returns {Content}
 */
export function withContent(text, ...contents) {
  return text.split(GAP).map((part, index) => [part, contents[index]]);
}

/** @param {string[]} names */
export function nameList(names) {
  return withContent(formatList(names.map(() => GAP)), ...names.map(isolated));
}
