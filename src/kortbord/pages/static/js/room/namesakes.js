/** Asks organisers whether somebody who came by the link is a member whom they had listed. */

import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { load, save } from "../lib/storage.js";
import { command, redraw } from "./live.js";
import { actionButton, section } from "./parts.js";
import { GAP, isOrganiser, isolated, withContent } from "./people.js";

/** @import { Named, Room } from "./types.js" */
/** @typedef {{ key: string, joined: Named, listed: Named }} Pair */

const MOST_REMEMBERED = 500;

/** The pairs that the organiser has said are two people. */
const different = new Set(load("namesakes", { keys: /** @type {string[]} */ ([]) }).keys);

/** @param {Room} room */
export function namesakeList(room) {
  const pairs = isOrganiser(room) ? pairsIn(room) : [];
  if (!pairs.length) return null;
  // Where several share a name, only the organiser can tell who is who.
  const plain = pairs.filter((pair) =>
    pairs.every((it) => it === pair || (it.joined !== pair.joined && it.listed !== pair.listed)),
  );
  const mergeAll = async () => {
    for (const pair of plain) await merge(pair);
  };
  const label =
    plain.length === pairs.length
      ? _("Merge all")
      : _("Merge the {count} with only one match", { count: plain.length });
  return section(
    "namesakes",
    _("Already on the list?"),
    h(
      "p.muted",
      {},
      _("Merging makes the two one member, with the name from the list. It cannot be undone."),
    ),
    h("ul.people.panel", {}, pairs.map(row)),
    plain.length > 1 && actionButton(label, mergeAll, "button.primary"),
  );
}

/**
 * @param {Room} room
 * @returns {Pair[]}
 */
function pairsIn({ members, waiting }) {
  const withoutDevice = members.filter(({ has_no_device }) => has_no_device).map(spellings);
  const withDevice = [...members.filter(({ has_no_device }) => !has_no_device), ...waiting];
  return withDevice
    .map(spellings)
    .flatMap(({ person: joined, stem }) =>
      withoutDevice
        .filter((other) => stem === other.stem || stem === other.whole)
        .map(({ person: listed }) => ({ key: `${joined.id} ${listed.id}`, joined, listed })),
    )
    .filter(({ key }) => !different.has(key));
}

/**
 * The name in lower case, with and without the number that tells namesakes apart.
 * @param {Named} person
 */
function spellings(person) {
  const whole = person.name.normalize("NFKC").toLowerCase();
  return { person, whole, stem: whole.replace(/ \d+$/, "") };
}

/** @param {Pair} pair */
function row(pair) {
  const question = withContent(_("Is this {name}?", { name: GAP }), isolated(pair.listed.name));
  return h(
    "li",
    { key: pair.key },
    h("div", {}, isolated(pair.joined.name), h("span.muted", {}, question)),
    h(
      "div.buttons",
      {},
      actionButton(_("Merge"), () => merge(pair), "button.primary"),
      h("button", { onclick: () => keepApart(pair) }, _("No")),
    ),
  );
}

/** @param {Pair} pair */
function merge({ joined, listed }) {
  return command("merge_members", { member: joined.id, into: listed.id });
}

/** @param {Pair} pair */
function keepApart({ key }) {
  different.add(key);
  save("namesakes", { keys: [...different].slice(-MOST_REMEMBERED) });
  redraw();
}
