/** The list of seats, and what the host can do with each. */

import { confirmFirst, openDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { segmentField, selectField, switchField } from "../../lib/fields.js";
import { _, ngettext } from "../../lib/i18n.js";
import { iconButton } from "../../lib/icons.js";
import { LEVEL_CHOICES, LEVELS } from "../../lib/labels.js";
import { page } from "../../lib/page.js";
import { preferredLevel } from "../../lib/prefs.js";
import { reactionOf } from "../board/reactions.js";
import { avatar } from "../board/seats.js";
import { habitsOf, nameOf } from "../characters.js";
import { commandButton, queueCommand } from "./commands.js";

/** @import { Scene, Seat } from "../types.js" */

/** @param {Seat} seat */
export function isFree({ person, bot }) {
  return person === undefined && !bot;
}

/** @param {Scene} scene */
export function playerList(scene) {
  const { state, device } = scene;
  const unseated = state.standing.filter((member) => member.wants === undefined);
  return h(
    "ol.players",
    {},
    state.seats.map((seat, number) => row(scene, seat, number)),
    unseated.map((member) => row(scene, member, null)),
    device.host && state.status !== "over" && state.removed.map((gone) => removedRow(scene, gone)),
  );
}

/**
 * @param {Scene} scene
 * @param {{ person: number, name: string }} removed
 */
function removedRow({ device }, { person, name }) {
  return h(
    "li",
    { key: `removed ${person}` },
    avatar({ name, person }, null),
    h("div", {}, h("bdi", {}, name), h("small.muted", {}, _("removed"))),
    commandButton(_("Undo"), device.host, { do: "bring_back", person }),
  );
}

/**
 * @param {Scene} scene
 * @param {Seat} seat
 * @param {number | null} number
 */
function row(scene, seat, number) {
  const name = seat.name ?? _("Free seat");
  return h(
    "li",
    { key: seat.person ? `person ${seat.person}` : `seat ${number}`, "data-free": !seat.name },
    avatar(seat, number),
    h("div", {}, h("bdi", {}, name), h("small.muted", {}, notes(scene, seat, number).join(" · "))),
    number !== null && reactionOf(number),
    scene.device.host && control(scene, seat, number),
  );
}

/**
 * @param {Scene} scene
 * @param {Seat} seat
 * @param {number | null} number
 */
function notes({ state, device }, { person, bot, character, extra_time, hints, wins }, number) {
  return [
    bot && `${_("Bot")}: ${LEVELS[bot]}`,
    character && habitsOf(character, state.game),
    person === state.host && _("host"),
    device.linkOf(person) && _("this device"),
    number === null && _("not playing"),
    person !== undefined && device.mainLink.away.includes(person) && _("away"),
    extra_time && _("extra time"),
    hints && person !== undefined && _("hints"),
    wins && ngettext("{count} win", "{count} wins", wins),
  ].filter(Boolean);
}

/**
 * @param {Scene} scene
 * @param {Seat} seat
 * @param {number | null} number
 */
function control(scene, seat, number) {
  const { state, device } = scene;
  const { person } = seat;
  if (person === undefined && state.status !== "waiting") return null;
  if (isFree(seat)) {
    const player = preferredLevel();
    return commandButton(_("Add a bot"), device.host, { do: "set_seat", seat: number, player });
  }
  const name = seat.name ?? "";
  const fields = () =>
    person === undefined ? botFields(scene, number ?? 0) : personFields(scene, person, name);
  const onclick = () => openDialog(name, fields);
  return iconButton("more", _("Options for {name}", { name }), { onclick });
}

/**
 * @param {Scene} scene
 * @param {number} seat
 */
function botFields({ state, device }, seat) {
  const command = (/** @type {string} */ player) => ({ do: "set_seat", seat, player });
  const { bot, character } = state.seats[seat] ?? {};
  /** @type {[string, string][]} */
  const characters = [["", _("None")]];
  for (const id of Object.keys(page.characters)) characters.push([id, nameOf(id)]);
  return [
    segmentField(_("Level"), LEVEL_CHOICES, bot, (level) =>
      queueCommand(device.host, command(level)),
    ),
    selectField(_("Character"), characters, character ?? "", (chosen) =>
      queueCommand(device.host, command(chosen || (bot ?? "normal"))),
    ),
    character && h("p.muted", {}, habitsOf(character, state.game)),
    commandButton(_("Remove the bot"), device.host, command("human"), { closesDialog: true }),
  ];
}

/**
 * @param {Scene} scene
 * @param {number} person
 * @param {string} name
 */
function personFields({ state, device }, person, name) {
  const { host } = device;
  const seat = state.seats.findIndex((occupant) => occupant.person === person);
  /** @type {[number, string][]} */
  const seatChoices = state.seats.map(({ name }, n) => [n, `${n + 1}. ${name ?? _("Free seat")}`]);
  if (person === state.host) seatChoices.push([-1, _("Do not play")]);
  const move = (/** @type {number} */ to) =>
    queueCommand(host, { do: "move_person", person, seat: to < 0 ? null : to });
  const remove = () =>
    confirmFirst(
      _("Remove {name}", { name }),
      state.status === "playing" ? _("A bot takes over the cards.") : _("The seat becomes free."),
      async () => host?.post("commands", { do: "remove", person }),
    );
  const makeHost = _("Make {name} the host", { name });
  return [
    state.status === "waiting" && selectField(_("Seat"), seatChoices, seat, move),
    seat >= 0 &&
      switchField(
        _("Extra time to call and to play"),
        Boolean(state.seats[seat].extra_time),
        (isOn) => queueCommand(host, { do: "set_extra_time", seat, extra_time: isOn }),
      ),
    seat >= 0 &&
      switchField(_("Hints and memory aid"), Boolean(state.seats[seat].hints), (hints) =>
        queueCommand(host, { do: "set_hints", seat, hints }),
      ),
    seat >= 0 &&
      person !== state.host &&
      commandButton(makeHost, host, { do: "set_host", person }, { closesDialog: true }),
    person !== state.host && h("button", { onclick: remove }, _("Remove {name}", { name })),
  ];
}
