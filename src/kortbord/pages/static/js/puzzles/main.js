/** Puzzles: the next that suits the player, one that the address names, or a review's mistake. */

import "../common/main.js";
import { fetchJson, LONG_TIMEOUT_MS, sleep } from "../lib/api.js";
import { preparePlayer } from "../lib/belongings.js";
import { byId, h, render } from "../lib/dom.js";
import { selectField } from "../lib/fields.js";
import { _ } from "../lib/i18n.js";
import { beatsInMs, page, urlFor } from "../lib/page.js";
import { asyncHandler, toast } from "../lib/toast.js";
import { position } from "./position.js";

const BEATS_FOR_A_CARD = 0.7;
const BEATS_FOR_A_TRICK = 1.3;

const query = new URLSearchParams(location.search);
const word = (/** @type {string} */ name) => query.get(name)?.match(/^\w+$/)?.[0] ?? "";
const review = word("review");

let game = word("game") in page.games ? word("game") : "";
let path = "";
/** @type {any} the `NextPuzzle` of `protocol/puzzles.py` */
let progress = null;
/** @type {any} its `PuzzleShown` */
let shown = null;
/** @type {import("./position.js").Frame} */
let frame;
/** @type {string[]} */
let actions = [];
/** @type {string[]} */
let picked = [];
let isBusy = false;
let latest = 0;
let hasGivenUp = false;
let errorMessage = "";

/** @param {string} [id] */
async function open(id) {
  // Going Back from the rules finds the puzzle as it was left.
  const [tried, givesUp] =
    (id || review) && history.state?.solving ? history.state.solving : [[], false];
  const own = ++latest;
  isBusy = true;
  try {
    if (review) path = `api/reviews/${review}/puzzles/${word("move")}/${word("seat")}`;
    else {
      const next = await fetchJson(`api/puzzles/next${game && `?game=${game}`}`);
      if (own !== latest) return;
      progress = { ...next, is_repeat: next.is_repeat && (!id || id === next.id) };
      path = `api/puzzles/${id || next.id}`;
      // So that a reload, or a link, comes back to this puzzle.
      history.replaceState({}, "", `?puzzle=${id || next.id}${game && `&game=${game}`}`);
    }
    await show(tried, givesUp, own, false);
    scrollTo(0, 0);
  } finally {
    settle(own);
  }
}

/** @param {string[]} tried all the solver's actions so far */
async function send(tried, givesUp = false) {
  if (isBusy) return;
  const own = ++latest;
  isBusy = true;
  draw();
  try {
    if (!review) await preparePlayer();
    await show(tried, givesUp, own, true);
  } finally {
    settle(own);
  }
  document.getElementById("ending")?.focus();
}

/**
 * Fetch the position after the actions.
 * @param {string[]} tried
 * @param {boolean} givesUp
 * @param {number} own the request's number. Nothing is shown once there is a later one
 * @param {boolean} isLive whether the others' cards are shown one by one
 */
async function show(tried, givesUp, own, isLive) {
  const body = { actions: tried, gives_up: givesUp };
  const answer = await fetchJson(path, { body, timeoutMs: LONG_TIMEOUT_MS });
  for (const passing of isLive ? answer.frames.slice(0, -1) : []) {
    if (own !== latest) return;
    frame = passing;
    draw();
    await sleep(beatsInMs(frame.middle[0]?.is_past ? BEATS_FOR_A_TRICK : BEATS_FOR_A_CARD));
  }
  if (own !== latest) return;
  [shown, frame, actions, hasGivenUp] = [answer, answer.frames.at(-1), tried, givesUp];
  if (!answer.ending || !isLive) picked = [];
  history.replaceState({ ...history.state, solving: [tried, givesUp] }, "");
}

/** @param {number} own */
function settle(own) {
  if (own !== latest) return;
  isBusy = false;
  draw();
}

/** @param {string} card */
function tap(card) {
  const { cards, lay } = shown.question;
  if (lay) {
    picked = picked.includes(card)
      ? picked.filter((it) => it !== card)
      : [...picked, card].slice(-lay[0]);
    return draw();
  }
  picked = [card];
  send([...actions, cards[card]]).catch(({ message }) => toast(message));
}

function answering() {
  const { buttons = {}, lay } = shown.question;
  const answer = (/** @type {string} */ action) => asyncHandler(() => send([...actions, action]));
  const layProps = {
    disabled: !picked.length,
    onclick: answer(`lay ${picked.join(" ")} as ${lay?.[1]}`),
  };
  return [
    h(
      "div.buttons",
      {},
      Object.entries(buttons).map(([action, label]) =>
        h(
          "button.primary",
          { key: action, "data-move": action, onclick: answer(action) },
          `${label}`,
        ),
      ),
      lay && h("button.primary", { ...layProps, "data-move": "lay" }, _("Lay these cards")),
    ),
    h(
      "button.link",
      { key: "give up", onclick: asyncHandler(() => send(actions, true)) },
      _("Show the answer"),
    ),
  ];
}

function ending() {
  const { is_solved, theme, explanation, tactic } = shown.ending;
  const rules = urlFor(`rules/${shown.game}`);
  rules.hash = `tactics-${tactic[0]}`;
  const verdict = is_solved ? _("Solved!") : hasGivenUp ? _("The answer") : _("Not quite");
  const back = { href: urlFor(`review/${review}?move=${word("move")}`) };
  return h(
    "section.panel.stack",
    { key: "ending", id: "ending", tabindex: -1, "data-solved": is_solved },
    h("h2", {}, `${verdict} · ${theme}`),
    h("p", {}, explanation.join(" ")),
    h(
      "div.buttons",
      {},
      !is_solved && h("button", { onclick: asyncHandler(() => send([])) }, _("Try again")),
      review
        ? h("a.button.primary", back, _("Back to the review"))
        : h(
            "button.primary",
            { "data-do": "next", onclick: asyncHandler(() => open()) },
            _("Next puzzle"),
          ),
    ),
    h("p", {}, _("From the rules:"), " ", h("a", { href: rules }, tactic[1])),
  );
}

function about() {
  /** @type {[string, string][]} */
  const games = [["", _("All games")]];
  for (const [name, { title }] of Object.entries(page.games)) games.push([name, title]);
  const choose = (/** @type {string} */ chosen) => {
    game = chosen;
    return open().catch(({ message }) => toast(message));
  };
  const { solved, total, level } = progress;
  return [
    selectField(_("Game"), games, game, choose),
    h(
      "p.muted",
      {},
      _("You have solved {solved} of {total}, and are at level {level} of 5.", {
        solved,
        total,
        level,
      }),
      " ",
      _("Every answer is proved. Difficulty is estimated from which bots solve a puzzle."),
    ),
  ];
}

function draw() {
  const root = byId("puzzles");
  if (!shown) {
    const other = h("a.button", { href: urlFor("puzzles") }, _("Next puzzle"));
    return render(
      root,
      errorMessage
        ? [h("p", { role: "alert" }, errorMessage), other]
        : h("progress", { "aria-label": _("Puzzles") }),
    );
  }
  const { text, log, cards = {}, lay } = shown.question;
  const isOver = Boolean(shown.ending);
  const right = isOver ? shown.ending.cards : [];
  const labels = [
    page.games[shown.game].title,
    shown.difficulty && _("Difficulty {level} of 5", { level: shown.difficulty }),
    progress?.is_repeat && _("You missed this one before"),
  ];
  const isSolvedLay = isOver && lay && shown.ending.is_solved;
  render(root, [
    h("p.muted", {}, labels.filter(Boolean).join(" · ")),
    log &&
      h(
        "div.puzzle-log",
        { key: path, tabindex: 0, role: "group", "aria-label": _("Moves so far") },
        h(
          "ol",
          {},
          log.map((/** @type {string} */ line) => h("li", {}, line)),
        ),
      ),
    h("p.headline", { role: "status" }, text),
    position(frame, {
      mayTap: (card) => !isBusy && !shown.ending && Boolean(lay || card in cards),
      onTap: tap,
      picked: lay ? picked : null,
      right: isSolvedLay ? picked : right,
      wrong: isOver && !hasGivenUp && !shown.ending.is_solved ? picked : [],
    }),
    isOver ? ending() : answering(),
    progress && about(),
  ]);
}

draw();
open(word("puzzle")).catch(({ message }) => {
  errorMessage = message;
  draw();
});
