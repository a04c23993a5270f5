/** Small pieces that several views share. */

import { closeAfter, openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { formValue, labelled } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { page } from "../lib/page.js";
import { asyncHandler } from "../lib/toast.js";
import { live } from "./live.js";

/** @import { Content } from "../lib/dom.js" */
/** @import { Room } from "./types.js" */

/** @type {[game: string, title: string][]} */
export const GAME_CHOICES = Object.entries(page.games).map(([game, { title }]) => [game, title]);

const NUMBERS = new Intl.NumberFormat(page.lang, { maximumFractionDigits: 2, useGrouping: false });

/** @param {string} game */
export function titleOf(game) {
  return page.games[game]?.title ?? game;
}

/** @param {number} number */
export function figure(number) {
  return NUMBERS.format(number).replace("-", "−");
}

/**
 * @param {string} key
 * @param {Content} heading
 * @param {...Content} content
 */
export function section(key, heading, ...content) {
  return h("section.stack", { key, "data-section": key }, h("h2", {}, heading), content);
}

/**
 * @param {string} summary
 * @param {...Content} content
 */
export function fold(summary, ...content) {
  return h("details", { key: summary }, h("summary", {}, summary), h("div.stack", {}, content));
}

/**
 * A button that stays busy until its work is done.
 * @param {Content} label
 * @param {() => Promise<unknown>} work
 */
export function actionButton(label, work, tag = "button") {
  return h(tag, { type: "button", onclick: asyncHandler(work) }, label);
}

/**
 * The page is loaded again for the other player, since it was served with this one's membership.
 * @param {string} tag
 */
export function switchButton(tag) {
  const open = async () => {
    const { openPlayerChoice } = await import("../lib/player-choice.js");
    await openPlayerChoice(() => location.reload());
  };
  return actionButton(_("Switch player"), open, tag);
}

/**
 * A dialog that is drawn from the room as it is now.
 * @param {string} title
 * @param {(room: Room) => Content} view
 */
export function openRoomDialog(title, view) {
  openDialog(title, () => live.room && view(live.room));
}

/**
 * @param {{ title: string, label: string, value?: string, note?: string }} words
 * @param {(name: string) => Promise<unknown>} save
 */
export function askForName({ title, label, value = "", note }, save) {
  const onsubmit = asyncHandler((event) => closeAfter(save(formValue(event, "name"))));
  const input = { name: "name", required: true, autocomplete: "off", autofocus: true, value };
  openDialog(title, () =>
    h(
      "form.stack",
      { onsubmit },
      note && h("p", {}, note),
      labelled(label, h("input", { ...input, dir: "auto" })),
      h("button.primary", {}, _("Save")),
    ),
  );
}

/** An id or a token of the page's own making, by which the server knows a repeated request. */
export function randomId() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(24))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
