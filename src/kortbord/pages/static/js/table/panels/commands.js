/** Sends commands to the table from buttons and fields. */

import { closeAfter } from "../../lib/dialog.js";
import { h } from "../../lib/dom.js";
import { asyncHandler } from "../../lib/toast.js";

/** @import { Link } from "../types.js" */

/**
 * A button that sends a command.
 * @param {string} label
 * @param {Link | undefined} link
 * @param {object} command
 * @param {import("../../lib/dom.js").Props} [props] attributes, `isPrimary` and `closesDialog`
 */
export function commandButton(label, link, command, { isPrimary, closesDialog, ...props } = {}) {
  const send = async () => link?.post("commands", command);
  const onclick = asyncHandler(() => (closesDialog ? closeAfter(send()) : send()));
  return h(isPrimary ? "button.primary" : "button", { type: "button", onclick, ...props }, label);
}

/** @type {Promise<unknown>} */
let lastCommand = Promise.resolve();

/**
 * Send a command from a changed field. Commands go one at a time, so that the last change wins.
 * @param {Link | undefined} link
 * @param {object | (() => object)} command a function is called just before its command is sent
 */
export function queueCommand(link, command) {
  const give = () => link?.post("commands", typeof command === "function" ? command() : command);
  lastCommand = lastCommand.then(give, give);
  return lastCommand;
}
