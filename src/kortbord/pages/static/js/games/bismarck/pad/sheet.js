/** Shows a pad. Its maker can write on it, and others see it update. */

import { fetchJson } from "../../../lib/api.js";
import { settledPlayer } from "../../../lib/belongings.js";
import { closeAfter, openDialog, redrawDialog } from "../../../lib/dialog.js";
import { h, render } from "../../../lib/dom.js";
import { _, formatList, ngettext } from "../../../lib/i18n.js";
import { page, urlFor } from "../../../lib/page.js";
import { linkToThisPage } from "../../../lib/share.js";
import { asyncHandler } from "../../../lib/toast.js";
import { scoreTable } from "../score-table.js";
import { openRoundForm } from "./round.js";
import { removePad, savedPads, savePad } from "./saved-pads.js";
import { scoringInWords } from "./scoring.js";
import { setupForm } from "./setup.js";

/**
 * @typedef {object} Sheet
 * @property {number} version
 * @property {string[]} names
 * @property {Record<string, any>} rules
 * @property {import("../score-table.js").Result[]} rounds
 * @property {{ round: number, soloist: number, bid: number, taken: number }[]} struck_out
 * @property {number[]} totals
 * @property {number | null} dealer
 * @property {number[]} winners
 * @property {number[]} possible_bids
 * @property {number[]} possible_takes
 */

const POLL_MS = 3000;

/**
 * @param {HTMLElement} root
 * @param {string} id
 */
export function showPad(root, id) {
  const path = `api/pads/${id}`;
  const storedToken = () => savedPads()[id]?.token;
  const mayWrite = () => Boolean(page.mayWrite || storedToken());
  /** @type {Sheet} */
  let sheet = page.sheet;
  let errorMessage = "";
  /** @type {import("../../../lib/dom.js").Content} */
  let drawNotice = null;

  /** @param {Sheet} latest */
  function showSheet(latest) {
    if (latest.version >= sheet.version) sheet = latest;
    const token = storedToken();
    if (token && `${savedPads()[id]?.names}` !== `${sheet.names}`) savePad(id, token, sheet.names);
    errorMessage = "";
    draw();
  }

  const refresh = () =>
    fetchJson(path, { token: storedToken() }).then(showSheet, (error) => {
      errorMessage = error.message;
      draw();
    });

  /**
   * @param {string} route
   * @param {object} body
   */
  async function write(route, body) {
    const token = storedToken();
    const answer = fetchJson(`${path}/${route}`, { body, token }).catch((error) => {
      // Removing one of the player's devices ends the token, and leaves the pad to the cookie.
      if (!token || error.code !== "not_scorer") throw error;
      return fetchJson(`${path}/${route}`, { body }).then((latest) => {
        page.mayWrite = true;
        removePad(id);
        return latest;
      });
    });
    showSheet(await closeAfter(answer));
  }

  /** @param {number} number */
  function edit(number) {
    // The version is the one that the form was opened on, so that the server refuses the edit
    // if another change has renumbered the rounds.
    const { version } = sheet;
    openRoundForm(sheet, number, (round) =>
      write("rounds", { version, number, round }).catch(async (error) => {
        if (error.code === "pad_changed") await closeAfter(refresh());
        throw error;
      }),
    );
  }

  function lastStrikeOut() {
    const { names, struck_out, version } = sheet;
    const struck = struck_out.at(-1);
    if (!mayWrite() || !struck) return null;
    const { round, soloist, bid, taken } = struck;
    const values = { round, name: names[soloist], bid, taken };
    const onclick = asyncHandler(() => write("put-back", { version }));
    return h(
      "div.undo",
      { role: "status" },
      h("p", {}, _("Struck out: round {round}, {name}, {taken}/{bid}.", values)),
      h("button", { onclick, "data-about": struck_out.length }, _("Undo")),
    );
  }

  function editSetup() {
    openDialog(
      _("Names and rules"),
      setupForm(sheet, redrawDialog, (setup) => write("setup", setup), Boolean(page.room)),
    );
  }

  function draw() {
    const { names, totals, rounds, dealer } = sheet;
    const correct = (/** @type {{ round: number }} */ { round }) => ({
      onclick: () => edit(round),
      title: _("Correct round {round}", { round }),
    });
    const isScorer = mayWrite();
    const next = rounds.length + 1;
    const csv = { href: urlFor(`${path}/csv?lang=${page.lang}`), download: true };
    render(root, [
      drawNotice,
      h("p.headline", { role: "status" }, errorMessage || headline(sheet)),
      isScorer &&
        dealer !== null &&
        h(
          "button.primary",
          { onclick: () => edit(next) },
          _("Enter round {round}", { round: next }),
        ),
      h(
        "section.panel.stack",
        {},
        scoreTable(names, totals, rounds, isScorer ? correct : undefined),
        isScorer && rounds.length > 0 && h("p.muted", {}, _("Tap a round to correct it.")),
        lastStrikeOut(),
        h("p.muted", {}, scoringInWords(sheet.rules)),
      ),
      h(
        "section.panel.stack",
        {},
        h("h2", {}, _("Let others follow")),
        !page.site &&
          h(
            "p.muted",
            {},
            page.room
              ? _("Only the room's members can see the pad.")
              : _("Anybody with the link can see the pad, but not change it."),
          ),
        linkToThisPage(_("Link to the pad"), draw),
      ),
      h(
        "div.buttons",
        {},
        isScorer && h("button", { onclick: editSetup }, _("Names and rules")),
        h("a.button", csv, _("Download as CSV")),
        page.room
          ? h("a.button", { href: urlFor(`r/${page.room}`) }, _("Back to the room"))
          : h("a.button", { href: urlFor("score") }, _("New pad")),
      ),
    ]);
  }

  async function followRoom() {
    const { followNextDraw } = await import("./next-draw.js");
    followNextDraw(
      () => sheet.dealer === null,
      (notice) => {
        drawNotice = notice;
        draw();
      },
    );
  }

  draw();
  if (page.room) followRoom().catch(() => {});
  settledPlayer().then(draw, () => {});
  setInterval(() => document.hidden || refresh(), POLL_MS);
  document.addEventListener("visibilitychange", refresh);
}

/** @param {Sheet} sheet */
function headline({ names, rounds, rules, dealer, winners }) {
  if (dealer !== null) {
    const values = { name: names[dealer], round: rounds.length + 1, rounds: rules.rounds };
    return _("{name} deals round {round} of {rounds}.", values);
  }
  const values = { names: formatList(winners.map((seat) => names[seat])) };
  return ngettext("{names} won.", "{names} shared the win.", winners.length, values);
}
