/** Starts a game against bots from a position of the reviewed game. */

import { fetchJson, LONG_TIMEOUT_MS } from "../lib/api.js";
import { preparePlayer } from "../lib/belongings.js";
import { openDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { segmentField, selectField } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { LEVEL_CHOICES } from "../lib/labels.js";
import { navigateTo, page } from "../lib/page.js";
import { prefs } from "../lib/prefs.js";
import { choicesFor } from "../lib/saved-choices.js";
import { requireStorage, saveTokens, updateSavedTable } from "../lib/saved-tables.js";
import { asyncHandler } from "../lib/toast.js";

/**
 * @param {import("./positions.js").Review} review
 * @param {import("./positions.js").Position} position
 * @param {number | null} viewedSeat
 */
export function openRetry({ game, names }, { move, mover }, viewedSeat) {
  let seat = viewedSeat ?? mover ?? 0;
  let { level, pace } = choicesFor(game);
  const onsubmit = asyncHandler(async () => {
    requireStorage();
    await preparePlayer();
    const moves = mover === null ? move : move - 1;
    const body = {
      moves,
      seat,
      name: prefs.name || _("Player"),
      level,
      pace,
    };
    const { code, token } = await fetchJson(`api/reviews/${page.id}/tables`, {
      body,
      timeoutMs: LONG_TIMEOUT_MS,
    });
    saveTokens(code, game, [token]);
    updateSavedTable(code, { isRetry: true });
    await navigateTo(`t/${code}`);
  });
  const choose = (/** @type {number} */ chosen) => {
    seat = chosen;
  };
  openDialog(_("Try again from here"), () =>
    h(
      "form.stack",
      { onsubmit },
      mover !== null && h("p", {}, _("The game goes on from just before this move.")),
      selectField(_("Play the cards of"), [...names.entries()], seat, choose),
      segmentField(_("Bots"), LEVEL_CHOICES, level, (chosen) => {
        level = chosen;
      }),
      h("button.primary", {}, _("Play now")),
    ),
  );
}
