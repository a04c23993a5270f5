/** Taking one's data away, and being forgotten. */

import { closeAfter, confirmFirst } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { _ } from "../lib/i18n.js";
import { urlFor } from "../lib/page.js";
import { giveUpPlayer } from "../lib/switching.js";
import { inform } from "../lib/toast.js";
import { panel } from "./panel.js";

/** @param {import("./main.js").Scene} scene */
export function dataPanel({ me: { id, name }, refresh }) {
  const forget = () =>
    confirmFirst(
      _("Forget me"),
      _(
        "{name} leaves every game and room, and the name, results and own score pads are erased from the server. This cannot be undone.",
        { name },
      ),
      async () => {
        await closeAfter(giveUpPlayer(id, "api/me/forget", { id }).then(refresh));
        scrollTo(0, 0);
        inform(_("{name} has been forgotten.", { name }));
      },
    );
  return panel(
    _("Your data"),
    h("a", { href: urlFor("privacy") }, _("What is stored, and for how long")),
    h(
      "div.buttons",
      {},
      h("a.button", { href: urlFor("api/me/export"), download: true }, _("Download all my data")),
      h("button", { onclick: forget }, _("Forget me")),
    ),
  );
}
