/** An organiser's forms for drawing a sitting, and for seating those who come late. */

import { fetchJson, LONG_TIMEOUT_MS, retryUntilAnswered } from "../lib/api.js";
import { closeAfter, redrawDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { segmentField, selectField, switchField } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { FRIENDS_PACES } from "../lib/labels.js";
import { page } from "../lib/page.js";
import { RulesForm, usualLength } from "../lib/rules-form.js";
import { load, save } from "../lib/storage.js";
import { asyncHandler } from "../lib/toast.js";
import { houseRulesOf } from "./house-rules.js";
import { command, live, refresh, roomPath } from "./live.js";
import { GAME_CHOICES, openRoomDialog, randomId } from "./parts.js";
import { byName, isolated } from "./people.js";
import { isTonight, isUnfinished, seatedIds } from "./sittings.js";

/** @import { Member, Room } from "./types.js" */

const MOST_ON_A_DEVICE = 3;

/** @param {Room} before the room when the form is opened */
export function openDraw(before) {
  const { sitting } = before;
  const present = new Set(
    sitting && isTonight(sitting)
      ? [...seatedIds(sitting), ...sitting.resting]
      : idsOfThoseHere(before.members),
  );
  const remembered = load("draw", {
    pace: "normal",
    sizes: /** @type {Record<string, number>} */ ({}),
  });
  const wish = {
    ...remembered,
    game: sitting?.game ?? GAME_CHOICES[0][0],
    sameDeals: sitting?.same_deals ?? false,
    realCards: sitting?.tables.every(({ code }) => !code) ?? false,
    closesTables: false,
  };
  const earlierCodes = sitting?.tables.flatMap(({ code }) => code ?? []) ?? [];
  /** @type {Record<string, RulesForm>} by game and size of table */
  const rulesForms = {};
  const id = randomId();
  const change = (/** @type {Partial<typeof wish>} */ changes) => {
    Object.assign(wish, changes);
    redrawDialog();
  };
  const mayShareDeals = () => page.games[wish.game].canShareDeals && !wish.realCards;
  const largest = () => wish.sizes[wish.game] ?? Math.max(...page.games[wish.game].players);
  const rulesForm = () => {
    const draft = { players: largest(), ...houseRulesOf(before, wish.game) };
    const key = `${wish.game} ${draft.players}`;
    rulesForms[key] ??= new RulesForm(wish.game, draft, redrawDialog);
    return rulesForms[key];
  };

  const draw = async (/** @type {Room} */ room) => {
    const body = {
      id,
      game: wish.game,
      pace: wish.pace,
      members: tickedAmong(room.members, present),
      table_size: largest(),
      same_deals: wish.sameDeals && mayShareDeals(),
      real_cards: wish.realCards,
    };
    const options = { body, timeoutMs: LONG_TIMEOUT_MS };
    await retryUntilAnswered(() => fetchJson(roomPath("/sittings"), options));
    save("draw", { pace: wish.pace, sizes: wish.sizes });
    await refresh();
    // Closing comes last, so that a draw which is refused ends nobody's game.
    if (wish.closesTables) await closeUnfinished(earlierCodes);
  };

  const unfinishedWarning = (/** @type {Room} */ room) => {
    const words = wish.closesTables
      ? _("The last sitting is not finished. Its games on screens end when you make the draw.")
      : _(
          "The last sitting is not finished. Its tables stay open, but everybody who is drawn is sent to a new one.",
        );
    return h(
      "div.warning.stack",
      { key: "unfinished" },
      h("p", {}, words),
      earlierCodes.some((code) => isInPlay(room, code)) &&
        switchField(
          _("Close the unfinished tables without a result"),
          wish.closesTables,
          (closesTables) => change({ closesTables }),
        ),
    );
  };
  const borrowing = _(
    "A member without a device plays on a tablemate's phone. A table without any device uses real cards.",
  );
  openRoomDialog(_("Draw tables"), (room) =>
    h(
      "form.stack",
      { onsubmit: asyncHandler(() => closeAfter(draw(room))) },
      room.sitting && isUnfinished(room.sitting) && unfinishedWarning(room),
      segmentField(_("Game"), GAME_CHOICES, wish.game, (game) => change({ game })),
      h("p.muted", { key: "length" }, rulesLength(rulesForm())),
      switchField(_("Real cards"), wish.realCards, (realCards) => change({ realCards })),
      mayShareDeals() &&
        switchField(_("The same deals at every table"), wish.sameDeals, (sameDeals) =>
          change({ sameDeals }),
        ),
      !wish.realCards &&
        deviceWarning(
          room.members.filter(({ id }) => present.has(id)),
          largest(),
        ),
      tickList(room.members, present),
      !wish.realCards &&
        room.members.some((member) => member.has_no_device && present.has(member.id)) &&
        h("p.muted", {}, borrowing),
      segmentField(
        _("Largest table"),
        page.games[wish.game].players.map((count) => [count, count]),
        largest(),
        (size) => change({ sizes: { ...wish.sizes, [wish.game]: size } }),
      ),
      !wish.realCards &&
        selectField(_("Pace"), Object.entries(FRIENDS_PACES), wish.pace, (pace) =>
          change({ pace }),
        ),
      h("button.primary.sticky", {}, _("Make the draw")),
    ),
  );
}

/**
 * The line is never empty, so that the form does not shift when the rules arrive.
 * @param {RulesForm} rulesForm
 */
function rulesLength({ form, draft }) {
  if (!form) return _("Loading…");
  const rounds = form.options.find(({ name }) => name === "rounds");
  // Only the number of rounds takes a game far from its preset's length.
  const preset =
    form.presets.find(({ is_chosen }) => is_chosen) ??
    form.presets.find(({ name, rules }) =>
      rounds ? rules.rounds === rounds.value : name === draft.preset,
    );
  const parts = [
    rounds && `${rounds.label}: ${rounds.words}`,
    preset && usualLength(preset.minutes),
  ];
  return [_("House rules"), ...parts].filter(Boolean).join(" · ");
}

/**
 * @param {Member[]} players
 * @param {number} largest the most people at a table
 */
function deviceWarning(players, largest) {
  const devices = players.filter(({ has_no_device }) => !has_no_device).length;
  const tables = Math.ceil(players.length / largest);
  if (devices >= tables && players.length <= MOST_ON_A_DEVICE * devices) return null;
  const words =
    devices < tables
      ? _("There are fewer devices than tables. Real cards may suit you better.")
      : _("There are more than three people to a device. Real cards may suit you better.");
  return h("p.warning", { key: "devices", role: "status" }, words);
}

/**
 * @param {Room | null} room
 * @param {string} code
 */
function isInPlay(room, code) {
  return Boolean(room?.tables.some((table) => table.code === code && table.status !== "over"));
}

/** @param {string[]} codes */
async function closeUnfinished(codes) {
  for (const table of codes) {
    if (isInPlay(live.room, table)) await command("close_table", { table, counts: false });
  }
}

/** @param {Room} room */
export function unseated({ members, sitting }) {
  const seated = new Set(sitting ? seatedIds(sitting) : []);
  return members.filter(({ id }) => !seated.has(id));
}

/** @param {Room} before the room when the form is opened */
export function openLateArrivals(before) {
  const present = new Set(idsOfThoseHere(unseated(before).filter(({ id }) => id !== before.you)));
  const seat = (/** @type {Room} */ room) =>
    command("seat_late", { members: tickedAmong(room.members, present) });
  const note = _(
    "They get tables and deals of their own. They can also watch a table and ask for a bot's seat, or wait for the next draw.",
  );
  openRoomDialog(_("Seat late arrivals"), (room) =>
    h(
      "form.stack",
      { onsubmit: asyncHandler(() => closeAfter(seat(room))) },
      h("p", {}, note),
      tickList(unseated(room), present),
      h("button.primary.sticky", {}, _("Make the draw")),
    ),
  );
}

/** @param {Member[]} members */
function idsOfThoseHere(members) {
  return members.filter(({ is_here }) => is_here).map(({ id }) => id);
}

/**
 * @param {Member[]} members
 * @param {Set<string>} ticked
 */
function tickedAmong(members, ticked) {
  return members.map(({ id }) => id).filter((id) => ticked.has(id));
}

/**
 * @param {Member[]} members
 * @param {Set<string>} ticked is changed in place
 */
function tickList(members, ticked) {
  /** @type {(label: string, ids: string[]) => import("../lib/dom.js").Content} */
  const shortcut = (label, ids) => {
    const onclick = () => {
      ticked.clear();
      for (const id of ids) ticked.add(id);
      redrawDialog();
    };
    return h("button", { type: "button", onclick }, label);
  };
  const tick = (/** @type {Member} */ { id, name }) => {
    const onchange = () => {
      if (!ticked.delete(id)) ticked.add(id);
      redrawDialog();
    };
    const box = h("input", { type: "checkbox", checked: ticked.has(id), onchange });
    return h("label", { key: id }, box, isolated(name));
  };
  const counts = { count: tickedAmong(members, ticked).length, all: members.length };
  return h(
    "fieldset.field",
    { key: "present" },
    h("legend", {}, _("Who plays: {count} of {all}", counts)),
    h(
      "div.buttons",
      {},
      shortcut(
        _("Everybody"),
        members.map(({ id }) => id),
      ),
      shortcut(_("Here now"), idsOfThoseHere(members)),
      shortcut(_("Nobody"), []),
    ),
    h("div.ticks", {}, byName(members).map(tick)),
  );
}
