/** A dialog with a one-use link, which is made anew when the server is opened to the Wi-Fi. */

import { openDialog } from "./dialog.js";
import { page } from "./page.js";
import { toast } from "./toast.js";

/**
 * @param {string} title
 * @param {() => import("./dom.js").Content} view
 * @param {() => Promise<unknown>} reopen asks for a new link, and opens the dialog with it
 */
export function openLinkDialog(title, view, reopen) {
  let home = page.sharedHome;
  openDialog(title, () => {
    if (home !== page.sharedHome) reopen().catch((error) => toast(error.message));
    home = page.sharedHome;
    return view();
  });
}
