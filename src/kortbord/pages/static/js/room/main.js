/** A room's page. */

import "../common/main.js";
import { closeDialog, onDialogChange, redrawDialog } from "../lib/dialog.js";
import { byId, h, render } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { page } from "../lib/page.js";
import { currentPlayer } from "../lib/player.js";
import { keepAddressInLanguageLinks, parameter, viewUrl } from "./address.js";
import { careerView } from "./career-view.js";
import { dealsView } from "./deals-view.js";
import { ownTable } from "./evening.js";
import { historyView } from "./history-view.js";
import { joiningView, wayBackSecret, wayBackView } from "./joining.js";
import { followRoom, live } from "./live.js";
import { membersView } from "./members-view.js";
import { switchButton } from "./parts.js";
import { GAP, isolated, withContent, you } from "./people.js";
import { playView } from "./play-view.js";
import { fitToScreen, projectorView } from "./projector-view.js";
import { followTheDraw } from "./seats.js";
import { standingsView } from "./standings-view.js";

/** @import { Content } from "../lib/dom.js" */
/** @import { Room } from "./types.js" */

/** @type {Map<string, (room: Room) => Content>} by the address's `view` */
const VIEWS = new Map(
  Object.entries({
    standings: standingsView,
    history: historyView,
    members: membersView,
    member: careerView,
    deals: dealsView,
  }),
);

const root = byId("room");
/** @type {import("../lib/player.js").Me | null} */
let player = null;
let wasInside = false;

function draw() {
  const { room } = live;
  const secret = wayBackSecret();
  const isProjector = Boolean(room) && !secret && parameter("view") === "tv";
  if (wasInside && !room) closeDialog();
  wasInside = Boolean(room);
  document.title = `${page.roomName} · Kortbord`;
  document.body.classList.toggle("projector", isProjector);
  render(root, [
    room && isProjector ? projectorView(room) : [heading(room), body(room, secret)],
    h("div.offline", { role: "status" }, live.isOffline && offlineNotice()),
  ]);
  redrawDialog();
  keepAddressInLanguageLinks();
  if (isProjector) fitToScreen(root);
  else if (room && !secret) followTheDraw(room);
}

function offlineNotice() {
  return h("p.toast", {}, _("No contact with the server. Trying again…"));
}

/** @param {Room | null} room */
function heading(room) {
  const name = room ? you(room).name : player?.name;
  const acting = Boolean(player?.on_this_device.length) && [
    withContent(_("You are playing as {name}.", { name: GAP }), isolated(name ?? "")),
    " ",
    switchButton("button.link"),
  ];
  return h(
    "div.room-head",
    {},
    h("h1", {}, isolated(page.roomName ?? "")),
    acting && h("p.muted", {}, acting),
  );
}

/**
 * @param {Room | null} room
 * @param {string | null} secret
 */
function body(room, secret) {
  if (secret) return wayBackView(secret);
  if (!room) return joiningView();
  const view = VIEWS.has(parameter("view")) ? parameter("view") : "";
  return [tabs(view), ownTable(room), (VIEWS.get(view) ?? playView)(room)];
}

/** @param {string} shown */
function tabs(shown) {
  const tab = (/** @type {string[]} */ [view, label]) => {
    const href = viewUrl(view ? { view } : {});
    return h("a", { href, "aria-current": view === shown ? "page" : null }, label);
  };
  const all = [
    ["", _("Tables")],
    ["standings", _("Standings")],
    ["members", _("Members")],
  ];
  return h("nav.tabs", { "aria-label": _("The room") }, all.map(tab));
}

addEventListener("hashchange", draw);
addEventListener("resize", draw);
onDialogChange(draw);
followRoom(draw);
draw();
currentPlayer().then(
  (me) => {
    player = me;
    draw();
  },
  // The room's own polling tells of a line that is down.
  () => {},
);
