/** Runs before a page's own script in the static site, and gives it a host in a web worker. */

import { host, page } from "../lib/page.js";
import { fileOf, readAddress } from "./addresses.js";
import { saveFilesFromHost } from "./files.js";
import { fetchFromHost, sharedEngine } from "./host.js";
import { keepFiles } from "./keeping.js";
import { followLanguageChoice } from "./language.js";
import { HostSocket } from "./socket.js";
import { showStatus } from "./status.js";

Object.assign(host, { fetch: fetchFromHost, pathOf: fileOf, Socket: HostSocket });
Object.assign(page, readAddress());
followLanguageChoice();
saveFilesFromHost();
const statusLine = document.getElementById("site-status");
showStatus(statusLine);

// Somebody who only follows a link to a rule page is not sent megabytes.
if (statusLine) sharedEngine.start();
const keeper = new AbortController();
const keepOnceStarted = () => {
  // Rule pages and guided games are worth keeping even where the engine cannot start.
  if (!sharedEngine.isReady && !sharedEngine.failure) return;
  keeper.abort();
  keepFiles();
};
sharedEngine.addEventListener("change", keepOnceStarted, { signal: keeper.signal });
