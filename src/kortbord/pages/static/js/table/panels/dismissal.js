/** The page of somebody whom the table has turned away. */

import { h, render } from "../../lib/dom.js";
import { _ } from "../../lib/i18n.js";
import { urlFor } from "../../lib/page.js";
import { fetchWhereabouts } from "../net/whereabouts.js";

/** @type {string | null | undefined} */
let room;

/**
 * @param {HTMLElement} root
 * @param {import("../../lib/api.js").Refusal} refusal
 * @param {() => void} redraw
 */
export function drawDismissal(root, { code, message }, redraw) {
  if (code === "same_deals" && room === undefined) findRoom().then(redraw);
  const reload = (/** @type {string} */ label) =>
    h("button.primary", { onclick: () => location.reload() }, label);
  const back = room
    ? h("a.button.primary", { href: urlFor(`r/${room}`) }, _("Back to the room"))
    : h("a.button.primary", { href: urlFor("") }, _("Back to the games"));
  /** @type {Record<string, import("../types.js").Content>} */
  const waysOn = {
    replaced: reload(_("Play here instead")),
    no_engine: reload(_("Try again")),
    waiting: [reload(_("Try again")), h("a.button", { href: urlFor("") }, _("Back to the games"))],
  };
  const heading = h("div", { role: "status" }, h("h1", {}, message));
  render(root, h("main.dismissal.panel.stack", {}, heading, waysOn[code] ?? back));
}

async function findRoom() {
  room = null;
  room = (await fetchWhereabouts().catch(() => null))?.room ?? null;
}
