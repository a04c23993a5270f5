/** Asking for a bot's seat, and answering those who do. */

import { closeAfter, openDialog, redrawDialog } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { formValue, nameField, selectField } from "../../lib/fields.js";
import { _, formatList } from "../../lib/i18n.js";
import { prefs, setPrefs } from "../../lib/prefs.js";
import { asyncHandler } from "../../lib/toast.js";
import { notice } from "../board/notice.js";
import { commandButton } from "./commands.js";

/** @import { Scene, Standing, State } from "../types.js" */

/**
 * The people who must agree to a request: the host before the deal, and all players during play.
 * @param {State} state
 * @returns {number[]}
 */
function deciders({ status, seats, host }) {
  const seated = status === "playing" ? seats.flatMap(({ person }) => person ?? []) : [];
  return seated.length || host === null ? seated : [host];
}

/**
 * @param {State} state
 * @param {Standing} request
 */
function yetToAnswer(state, { agreed = [], deferred = [] }) {
  return deciders(state).filter((person) => ![...agreed, ...deferred].includes(person));
}

/**
 * The requests that somebody at this device has yet to answer, each with those people's links.
 * @param {Scene} scene
 */
export function requestsToAnswer({ state, device }) {
  if (state.status === "over") return [];
  return state.standing
    .filter(({ wants }) => wants !== undefined)
    .map((request) => ({
      request,
      links: yetToAnswer(state, request).flatMap((person) => device.linkOf(person) ?? []),
    }))
    .filter(({ links }) => links.length > 0);
}

/** @param {Scene} scene */
export function requestNotices(scene) {
  const { state, device, game } = scene;
  const questions = requestsToAnswer(scene).map(
    ({ request: { person, name, wants = 0 }, links }) => {
      const answer = (/** @type {object} */ command, by = links) => ({
        onclick: asyncHandler(async () => {
          for (const link of by) await link.post("commands", { ...command, person });
        }),
      });
      const question = state.seats[wants].bot
        ? _("{name} would like to take over from {bot}.", {
            name,
            bot: state.seats[wants].name ?? "",
          })
        : _("{name} would like the free seat.", { name });
      const hasOthers = deciders(state).some((decider) => !device.linkOf(decider));
      const mayDefer = state.status === "playing" && game.dealsAgain?.(state);
      const isHostPlaying = state.seats.some((seat) => seat.person === state.host);
      return notice(
        `request ${person}`,
        hasOthers ? `${question} ${_("Every player must agree.")}` : question,
        h("button.primary", answer({ do: "admit" }), _("Yes")),
        mayDefer && h("button", answer({ do: "admit", next_deal: true }), _("At the next deal")),
        (!mayDefer || device.host || !isHostPlaying) &&
          h("button", answer({ do: "decline" }, links.slice(0, 1)), _("No")),
      );
    },
  );
  return [
    questions,
    state.status === "playing" && state.standing.map((request) => stalled(scene, request)),
  ];
}

/**
 * A notice for players who have agreed to a request, naming those who have not yet answered.
 * @param {Scene} scene
 * @param {Standing} request
 */
function stalled(scene, request) {
  const { state, device } = scene;
  const link = request.agreed?.map((person) => device.linkOf(person)).find(Boolean);
  const awaited = yetToAnswer(state, request);
  if (!link || getsNextDeal(scene, request) || awaited.some((id) => device.linkOf(id))) return null;
  const values = { name: request.name, names: namesOf(state, awaited) };
  return notice(
    `stalled ${request.person}`,
    _("{name} can sit down with a yes from {names}.", values),
    commandButton(_("Cancel"), link, { do: "decline", person: request.person }),
  );
}

/**
 * @param {Scene} scene
 * @param {Standing} request
 */
function getsNextDeal({ state, game }, request) {
  const awaited = yetToAnswer(state, request);
  const hasHostAnswered = [...(request.agreed ?? []), ...(request.deferred ?? [])].includes(
    state.host ?? 0,
  );
  return !awaited.length || (hasHostAnswered && game.dealsAgain?.(state));
}

/**
 * @param {State} state
 * @param {number[]} people
 */
function namesOf({ seats }, people) {
  const theirs = seats.filter(({ person = 0 }) => people.includes(person));
  return formatList(theirs.map(({ name }) => name ?? ""));
}

/**
 * The status of this device's request for a seat, or else a button that makes one.
 * @param {Scene} scene
 * @returns {{ status?: string, button: import("../types.js").Content }}
 */
export function ownRequest(scene) {
  const { state, device } = scene;
  const request = state.standing.find(
    ({ wants, person }) => wants !== undefined && device.linkOf(person),
  );
  if (!request) {
    const mayAsk = state.status !== "over" && botSeats(state).length > 0;
    const onclick = () => openRequestForm(scene);
    return { button: mayAsk && h("button.primary", { onclick }, _("Take over from a bot")) };
  }
  const withdraw = asyncHandler(async () => {
    const link = device.linkOf(request.person);
    if (link) await device.leave(link);
  });
  return {
    status: statusOf(scene, request),
    button: h("button.link", { onclick: withdraw }, _("Take the request back")),
  };
}

/**
 * @param {Scene} scene
 * @param {Standing} request
 */
function statusOf(scene, request) {
  const { state } = scene;
  const awaited = yetToAnswer(state, request);
  if (getsNextDeal(scene, request)) {
    return _("You can sit down at the next deal. Meanwhile you can watch.");
  }
  if (`${awaited}` === `${state.host}`) {
    return _("The host has been asked. Meanwhile you can watch.");
  }
  const names = namesOf(state, awaited);
  return _("Waiting for {names} to agree. Meanwhile you can watch.", { names });
}

/**
 * The seats that belong to bots, and not those where a bot only stands in for a person.
 * @param {State} state
 * @returns {[number, string][]}
 */
function botSeats({ seats }) {
  return seats.flatMap(({ bot, person, name }, seat) =>
    bot && person === undefined ? [[seat, name ?? ""]] : [],
  );
}

/** @param {Scene} scene */
function openRequestForm(scene) {
  let [[chosen]] = botSeats(scene.state);
  const choose = (/** @type {number} */ seat) => {
    chosen = seat;
    redrawDialog();
  };
  openDialog(_("Take over from a bot"), () => {
    const { state, device } = scene;
    const choices = botSeats(state);
    const [seat] = choices.find(([number]) => number === chosen) ?? choices[0] ?? [chosen];
    const onsubmit = asyncHandler(async (event) => {
      const name = formValue(event, "name");
      await closeAfter(device.add("seat-requests", { name, seat }, name));
      setPrefs({ name });
    });
    const asked = deciders(state);
    const asking = `${asked}` === `${state.host}` ? _("Ask the host") : _("Ask the players");
    return h(
      "form.stack",
      { onsubmit },
      nameField(prefs.name),
      selectField(_("Seat"), choices, seat, choose),
      h("button.primary", {}, asked.length ? asking : _("Sit down")),
    );
  });
}
