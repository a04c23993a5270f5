/** The secret that `kortbord serve` gives to the browser that it opens. */

import { fetchJson } from "../lib/api.js";

/** Take the secret out of the address, and trade it for the right to open the server to the Wi-Fi. */
export function tradeWifiSecret() {
  const secret = location.hash.match(/^#wifi=([\w-]+)$/)?.[1];
  if (!secret) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  // A browser that is refused is shown how to start with `--lan`, like any other.
  fetchJson("ui/wifi/right", { body: { secret } }).catch(() => {});
}
