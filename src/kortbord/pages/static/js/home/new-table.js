/** Making a table: in one tap, or by the form. */

import { fetchJson } from "../lib/api.js";
import { preparePlayer } from "../lib/belongings.js";
import { openDialog, redrawDialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { formValue, nameField, segmentField, switchField } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { LEVEL_CHOICES, PACE_NOTE, PACES } from "../lib/labels.js";
import { navigateTo, page } from "../lib/page.js";
import { prefs, setPrefs } from "../lib/prefs.js";
import { fetchForm, RulesForm } from "../lib/rules-form.js";
import { choicesFor, saveChoices } from "../lib/saved-choices.js";
import { requireStorage, saveTokens } from "../lib/saved-tables.js";
import { asyncHandler } from "../lib/toast.js";
import { drawOpponents } from "./opponents.js";

/**
 * Deal a game against bots, as it was last chosen.
 * @param {string} game
 */
export async function playNow(game) {
  await dealAndGo(await againstBots(game));
}

/**
 * Deal at one of the ladder's tables, under the rules that its opponents were rated by.
 * @param {string} game
 * @param {string[]} opponents
 */
export async function playAgainst(game, opponents) {
  requireStorage();
  await preparePlayer();
  const [seats, name] = [["human", ...opponents], prefs.name || _("Player")];
  const preset = page.games[game].usualPreset;
  await dealAndGo({ game, seats, name, pace: choicesFor(game).pace, preset });
}

/** @param {Parameters<typeof makeTable>[0]} body */
async function dealAndGo(body) {
  const { code, token } = await makeTable(body);
  await fetchJson(`api/tables/${code}/start`, { body: {}, token });
  await navigateTo(`t/${code}`);
}

/**
 * The same, with a deal that the server chooses.
 * @param {string} game
 */
export async function practise(game) {
  const { code } = await makeTable({ ...(await againstBots(game)), practice: true });
  await navigateTo(`t/${code}`);
}

/** @param {string} game */
async function againstBots(game) {
  requireStorage();
  await preparePlayer();
  const { level, pace, ...draft } = choicesFor(game);
  // A house rule may not suit this number of players, and the form leaves such a rule out.
  const { rules } = Object.keys(draft.rules).length ? await fetchForm(game, draft) : draft;
  const seats = ["human", ...drawOpponents(game, level, draft.players - 1)];
  return { game, seats, name: prefs.name || _("Player"), pace, preset: draft.preset, rules };
}

/**
 * @param {string} game
 * @param {boolean} withFriends
 */
export function openTableForm(game, withFriends) {
  const { level, pace, ...draft } = choicesFor(game);
  const form = new RulesForm(game, draft, redrawDialog);
  const bots = { level, pace };
  let isBigScreen = false;

  const onsubmit = asyncHandler(async (event) => {
    const { players, ...rules } = await form.chosen();
    if (!withFriends) {
      saveChoices(game, { ...form.draft, ...bots });
      return playNow(game);
    }
    const name = isBigScreen ? _("Big screen") : formValue(event, "name");
    requireStorage();
    // The house rules stay, but the size of tonight's company says nothing about a game alone.
    saveChoices(game, { preset: form.draft.preset, rules: form.draft.rules });
    await preparePlayer(isBigScreen ? undefined : name);
    const seats = Array(players).fill("human");
    const { code } = await makeTable({ game, seats, name, ...rules, seat: isBigScreen ? null : 0 });
    if (!isBigScreen) setPrefs({ name });
    await navigateTo(`t/${code}${isBigScreen ? "?view=tv" : ""}`);
  });

  const hostFields = () => [
    !isBigScreen && nameField(prefs.name),
    !page.site &&
      switchField(_("This is a big screen that does not play"), isBigScreen, (isOn) => {
        isBigScreen = isOn;
        redrawDialog();
      }),
  ];

  const values = { game: page.games[game].title };
  const together = page.site ? _("{game} on one phone", values) : _("{game} with friends", values);
  const title = withFriends ? together : _("{game} against bots", values);
  openDialog(title, () =>
    h(
      "form.stack",
      { onsubmit },
      withFriends && hostFields(),
      form.basics(),
      !withFriends && botFields(bots),
      h("details", {}, h("summary", {}, _("House rules")), h("div.stack", {}, form.houseRules())),
      h("button.primary.sticky", {}, withFriends ? _("Make the table") : _("Deal")),
    ),
  );
}

/** @param {{ level: string, pace: string }} chosen is changed in place */
function botFields(chosen) {
  const choose = (/** @type {Partial<typeof chosen>} */ change) => Object.assign(chosen, change);
  return [
    segmentField(_("Bots"), LEVEL_CHOICES, chosen.level, (level) => choose({ level })),
    segmentField(_("Pace"), Object.entries(PACES), chosen.pace, (pace) => choose({ pace })),
    h("p.muted", {}, PACE_NOTE),
  ];
}

/** @param {{ game: string } & Record<string, unknown>} body */
async function makeTable(body) {
  const seated = await fetchJson("api/tables", { body });
  saveTokens(seated.code, body.game, [seated.token]);
  return seated;
}
