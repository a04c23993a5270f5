/** The room as the server last gave it, kept fresh by polling, and the commands that change it. */

import { fetchJson } from "../lib/api.js";
import { page, urlFor } from "../lib/page.js";

/** @import { Room } from "./types.js" */
/** @typedef {"outside" | "member" | "waiting" | "turned-down" | "shut-out" | "removed" | "left" | "gone"} Status */

const POLL_MS = 2000;
const LARGE_ROOM = 50;

export const live = {
  /** @type {Room | null} */
  room: null,
  /** @type {Status} */
  status: page.membership ?? "outside",
  isOffline: false,
};

let listener = () => {};
let lastAsked = 0;
let lastAnswered = 0;
let timer = 0;

/** @param {() => void} onChange */
export function followRoom(onChange) {
  listener = onChange;
  document.addEventListener("visibilitychange", poll);
  addEventListener("online", poll);
  if (isFollowed()) refresh();
}

export function redraw() {
  listener();
}

/** @param {string} [route] with its slash */
export function roomPath(route = "") {
  return `api/rooms/${page.code}${route}`;
}

/** Ask for the room now. It never rejects, since a failure is shown as a state of the page. */
export async function refresh() {
  clearTimeout(timer);
  const number = ++lastAsked;
  const apply = await fetchJson(roomPath()).then(
    (room) => () => accept(room),
    (error) => () => noteRefusal(error),
  );
  if (number < lastAnswered) return;
  lastAnswered = number;
  apply();
  const isLarge = (live.room?.members.length ?? 0) > LARGE_ROOM;
  if (number === lastAsked) timer = setTimeout(poll, isLarge ? 2 * POLL_MS : POLL_MS);
  redraw();
}

/**
 * Resolves once the page shows the outcome.
 * @param {string} name
 * @param {object} [fields]
 */
export async function command(name, fields = {}) {
  await fetchJson(roomPath("/commands"), { body: { do: name, ...fields } });
  await refresh();
}

function isFollowed() {
  return live.status !== "outside" && live.status !== "left";
}

function poll() {
  if (!document.hidden && isFollowed()) refresh();
}

/** @param {Room} room */
function accept(room) {
  Object.assign(live, { room, status: "member", isOffline: false });
  page.code = room.code;
  page.roomName = room.name;
  const { pathname } = urlFor(`r/${room.code}`);
  if (location.pathname !== pathname) {
    history.replaceState(history.state, "", pathname + location.search + location.hash);
  }
}

/** @param {import("../lib/api.js").Refusal} refusal */
function noteRefusal({ code }) {
  live.isOffline = !["waiting", "no_such_room", "not_member"].includes(code);
  if (live.isOffline) return;
  live.room = null;
  if (code === "waiting") live.status = "waiting";
  else if (code === "no_such_room") live.status = "gone";
  else if (live.status === "waiting") live.status = "turned-down";
  else if (live.status === "member") live.status = "shut-out";
}
