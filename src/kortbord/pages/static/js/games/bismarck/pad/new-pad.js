/** The form for a new pad, and the list of earlier ones. */

import { fetchJson } from "../../../lib/api.js";
import { preparePlayer, settledPlayer } from "../../../lib/belongings.js";
import { h, render } from "../../../lib/dom.js";
import { _, dateAndTime, formatList } from "../../../lib/i18n.js";
import { navigateTo, urlFor } from "../../../lib/page.js";
import { requireStorage, savedPads, savePad } from "./saved-pads.js";
import { setupForm } from "./setup.js";

/** @typedef {{ id: string, names: string[], at: number }} Earlier */

/** @param {HTMLElement} root */
export async function showNewPad(root) {
  let earlier = earlierPads([]);
  // The form starts with the last pad's names, since the same people tend to play again.
  const lastNames = () => earlier[0]?.names ?? [];
  const newForm = () => setupForm({ names: lastNames() }, draw, startPad);
  let form = newForm();
  let isTouched = false;
  root.addEventListener("input", () => {
    isTouched = true;
  });

  function draw() {
    render(root, [
      h("p", {}, _("Play with real cards, and let this keep the score.")),
      h("section.panel", {}, form()),
      earlier.length > 0 &&
        h("section.panel", {}, h("h2", {}, _("Earlier pads")), h("ul.rows", {}, earlier.map(link))),
    ]);
  }

  draw();
  const shownNames = `${lastNames()}`;
  earlier = earlierPads(await padsOfPlayer().catch(() => []));
  if (!isTouched && `${lastNames()}` !== shownNames) form = newForm();
  draw();
}

/** @returns {Promise<Earlier[]>} */
async function padsOfPlayer() {
  const pads = (await settledPlayer()) ? await fetchJson("api/me/pads") : [];
  return pads.map((/** @type {Earlier} */ pad) => ({ ...pad, at: pad.at * 1000 }));
}

/**
 * The player's pads and those that the browser has tokens for, the latest first.
 * @param {Earlier[]} ofPlayer
 */
function earlierPads(ofPlayer) {
  const stored = Object.entries(savedPads())
    .filter(([id, pad]) => Array.isArray(pad?.names) && !ofPlayer.some((it) => it.id === id))
    .map(([id, { names, at }]) => ({ id, names: names.map(String), at }));
  return [...ofPlayer, ...stored].sort((a, b) => b.at - a.at);
}

/** @param {{ names: string[] }} setup */
async function startPad(setup) {
  requireStorage();
  await preparePlayer();
  const { id, token } = await fetchJson("api/pads", { body: setup });
  savePad(id, token, setup.names);
  await navigateTo(`score/${id}`);
}

/** @param {Earlier} pad */
function link({ id, names, at }) {
  return h(
    "li",
    { key: id },
    h("a.roomy", { href: urlFor(`score/${id}`) }, formatList(names)),
    h("small.muted", {}, dateAndTime(at)),
  );
}
