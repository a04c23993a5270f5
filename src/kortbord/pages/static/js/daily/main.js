/** The daily deal: playing it, how it went beside the expert and one's rooms, and earlier days. */

import "../common/main.js";
import { signed } from "../games/bismarck/score-table.js";
import { fetchJson, LONG_TIMEOUT_MS } from "../lib/api.js";
import { preparePlayer } from "../lib/belongings.js";
import { OUTCOMES } from "../lib/day-outcomes.js";
import { confirmFirst } from "../lib/dialog.js";
import { byId, h, render } from "../lib/dom.js";
import { _, capitalised } from "../lib/i18n.js";
import { navigateTo, page, urlFor } from "../lib/page.js";
import { prefs } from "../lib/prefs.js";
import { choicesFor } from "../lib/saved-choices.js";
import { requireStorage, saveTokens } from "../lib/saved-tables.js";
import { shareableLink } from "../lib/share.js";
import { asyncHandler } from "../lib/toast.js";
import { calendar, inWords, today } from "./calendar.js";

const GAME = "bismarck";
const CHECK_DATE_MS = 60000;

/** @type {any} the `Day` of `protocol/puzzles.py` */
let told = null;
let errorMessage = "";
let month = "";

/** Without a day in the address it is today, also after midnight. */
function wantedDay() {
  return new URLSearchParams(location.search).get("day")?.match(/^[\d-]{10}/)?.[0] ?? today();
}

async function load() {
  const day = wantedDay();
  const answer = await fetchJson(`api/daily/${day}`).catch((error) => error);
  // What is shown stays, if only looking for news of it has failed.
  if (day !== wantedDay() || (answer instanceof Error && told?.date === day)) return;
  if (answer.date !== told?.date) month = day;
  [told, errorMessage] = answer instanceof Error ? [null, answer.message] : [answer, ""];
  draw();
}

/** @param {string} day */
function goTo(day) {
  history.replaceState(history.state, "", day === today() ? location.pathname : `?day=${day}`);
  scrollTo(0, 0);
  return load();
}

async function deal(givesUp = false) {
  const { date } = told;
  requireStorage();
  await preparePlayer();
  const body = { name: prefs.name || _("Player"), pace: choicesFor(GAME).pace, gives_up: givesUp };
  const { code, token } = await fetchJson(`api/daily/${date}/tables`, { body }).catch((error) => {
    if (error.code !== "day_begun") throw error;
    return navigateTo(`t/${error.params.table}`);
  });
  saveTokens(code, GAME, [token]);
  await navigateTo(`t/${code}`);
}

function beforePlaying() {
  const giveUp = () =>
    confirmFirst(_("Give up and start over"), _("This try then gets no result."), () => deal(true));
  return [
    h(
      "p",
      {},
      _(
        "One round of Bismarck, the same for everybody. Your first try counts, with no hints. Then see what the expert made of your cards.",
      ),
    ),
    told.table
      ? [
          h(
            "a.button.primary",
            { href: urlFor(`t/${told.table}`) },
            _("Go on with your first try"),
          ),
          h("button.link", { onclick: giveUp }, _("Give up and start over")),
        ]
      : [
          h("button.primary", { onclick: asyncHandler(() => deal()) }, _("Deal")),
          h("a.roomy", { href: urlFor(`learn/${GAME}`) }, _("Learn by playing")),
        ],
  ];
}

function afterPlaying() {
  const { date, score, expert, expert_record, table, outcomes } = told;
  const [mark, words] = OUTCOMES[outcomes[date]];
  const seeExpert = asyncHandler(async () => {
    const { id } = await fetchJson("api/reviews", {
      body: expert_record,
      timeoutMs: LONG_TIMEOUT_MS,
    });
    await navigateTo(`review/${id}`);
  });
  const figure = (/** @type {string} */ name, /** @type {number | null} */ value) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, value === null ? "–" : signed(value, "")));
  const link = `${urlFor(`daily?day=${date}`)}`.replace(`${urlFor("")}`, sharedHome());
  return [
    h("p.headline", { role: "status" }, words),
    h("dl.versus", {}, figure(_("You"), score), figure(_("The expert"), expert.score)),
    h("p", {}, h("strong", {}, _("When the expert sat there:")), " ", expert.story),
    score !== null && h("a.button.primary", { href: urlFor(`t/${table}/review`) }, _("Review")),
    h(
      "div.buttons",
      {},
      h("button", { onclick: seeExpert }, _("See the expert play")),
      h("button", { onclick: asyncHandler(() => deal()) }, _("Play again, not counted")),
    ),
    score !== null &&
      shareableLink(link, _("Share it"), draw, `Kortbord ${date}: ${mark} ${words}.`),
  ];
}

function sharedHome() {
  return page.sharedHome?.replace(/\/?$/, "/") ?? `${urlFor("")}`;
}

/** @param {{ name: string, scores: [string, number][] }} room */
function roomScores({ name, scores }) {
  const row = (/** @type {[string, number]} */ [member, score]) =>
    h("li", {}, h("bdi", {}, member), h("strong", {}, signed(score, "")));
  return h(
    "section.panel.stack",
    {},
    h("h2", {}, h("bdi", {}, name)),
    h("ul.rows", {}, scores.map(row)),
    h("p.muted", {}, _("These results are on trust, and enter no rating.")),
  );
}

function draw() {
  const showMonth = (/** @type {string} */ day) => {
    month = day;
    draw();
  };
  render(
    byId("daily"),
    told
      ? [
          h(
            "section.panel.stack",
            { key: told.date },
            h("h2", {}, capitalised(inWords(told.date))),
            told.expert ? afterPlaying() : beforePlaying(),
          ),
          told.rooms.map(roomScores),
          calendar(month, told, showMonth, goTo),
        ]
      : [
          h("p", { role: "alert" }, errorMessage),
          h("button", { onclick: asyncHandler(() => goTo(today())) }, _("Today")),
        ],
  );
}

load();
document.addEventListener("visibilitychange", () => document.hidden || load());
setInterval(() => told && told.date !== wantedDay() && load(), CHECK_DATE_MS);
