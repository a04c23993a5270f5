/** The way to the Wi-Fi button, whose code only the browser that may press it loads. */

import { page } from "./page.js";

/** @type {typeof import("./wifi-button.js") | undefined} */
let loaded;
let redrawPage = () => {};

if (page.mayOpenWifi) {
  import("./wifi-button.js")
    .then(
      (module) => {
        loaded = module;
      },
      () => {
        page.mayOpenWifi = false;
      },
    )
    .then(() => redrawPage());
}

/**
 * The button with its explanation, or null in a browser that may not press it.
 * @param {() => void} redraw called when `page.sharedHome` has changed
 * @returns {import("./dom.js").Content}
 */
export function wifiButton(redraw) {
  redrawPage = redraw;
  return page.mayOpenWifi ? (loaded?.view(redraw) ?? []) : null;
}
