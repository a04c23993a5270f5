/** A review: waits for the server to work it out, and then shows it. */

import "../lib/start.js";
import { fetchJson, LONG_TIMEOUT_MS, sleep } from "../lib/api.js";
import { byId, h, render } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { homeButton, iconButton } from "../lib/icons.js";
import { page, urlFor } from "../lib/page.js";
import { savedTables } from "../lib/saved-tables.js";
import { openSettings } from "../lib/settings.js";
import { showReview } from "./viewer.js";

const RETRY_AFTER_MS = 2000;

const root = byId("review");

/** @param {import("../lib/dom.js").Content} content */
function renderPage(content) {
  render(root, [
    h(
      "header.top-bar",
      {},
      homeButton(),
      h("h1", {}, _("Review")),
      iconButton("settings", _("Settings"), { onclick: openSettings }),
    ),
    content,
  ]);
}

/** @param {number} [value] */
function showProgress(value) {
  renderPage(
    h("main.dismissal.panel", {}, h("label.stack", {}, _("Reviewing…"), h("progress", { value }))),
  );
}

async function load() {
  if (!page.id) {
    const round = Number(new URLSearchParams(location.search).get("round")) || null;
    const { id } = await fetchJson(`api/tables/${page.code}/review`, {
      body: { round },
      token: savedTables()[page.code]?.tokens[0],
      timeoutMs: LONG_TIMEOUT_MS,
    });
    const move = Number(new URLSearchParams(location.search).get("move"));
    return location.replace(urlFor(`review/${id}${move ? `?move=${move}` : ""}`));
  }
  for (;;) {
    const answer = await fetchJson(`api/reviews/${page.id}`, { timeoutMs: LONG_TIMEOUT_MS }).catch(
      async (error) => {
        if (error.code !== "coach_busy") throw error;
        await sleep(RETRY_AFTER_MS);
        return {};
      },
    );
    if (answer.steps)
      return showReview(
        answer,
        (await import(`../games/${answer.game}/table.js`)).default,
        renderPage,
      );
    showProgress(answer.progress);
  }
}

showProgress(0);
load().catch(({ code, message }) => {
  const again = h("button.primary", { onclick: () => location.reload() }, _("Try again"));
  if (code === "same_deals" && !page.id) {
    const words = _("The review opens when every table has played the same deals.");
    const back = h("a.button", { href: urlFor(`t/${page.code}`) }, _("Back to the table"));
    const status = h("p", { role: "status" }, words);
    return renderPage(h("main.dismissal.panel.stack", {}, status, again, back));
  }
  renderPage(h("main.dismissal.panel.stack", {}, h("p", { role: "alert" }, message), again));
});
