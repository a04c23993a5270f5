/**
 * The worker that hosts the tables, shared by all pages or belonging to one. The pages' end is
 * `pages/static/js/site/engine.js`.
 */

import { DownloadError } from "./downloads.js";
import { startPython } from "./python.js";
import * as store from "./store.js";

/** @typedef {{ postMessage(message: object): void, onmessage: ((event: MessageEvent) => void) | null }} Port */

/** @type {Set<Port>} */
const ports = new Set();
/** @type {Promise<any> | undefined} the `BrowserHost` of `offline/browser.py` */
let starting;
/** @type {{ progress: number | null, isReady: boolean }} */
const status = { progress: null, isReady: false };

const lockName = `kortbord-engine ${Math.random()}`;
/** It is held for good, so that a page can learn of this worker's end by asking for it. */
const isLockHeld = new Promise((resolve) => {
  navigator.locks?.request(lockName, () => new Promise(() => resolve(null))).catch(() => {});
});

/** @param {Partial<typeof status>} changes */
function report(changes) {
  Object.assign(status, changes);
  for (const port of ports) port.postMessage({ type: "status", status });
}

/**
 * End, so that the next page that asks gets a new worker.
 * @param {"browser" | "download" | "storage"} failure
 * @returns {Promise<never>}
 */
function giveUp(failure) {
  for (const port of ports) port.postMessage({ type: "failure", failure });
  close();
  return new Promise(() => {});
}

/** @param {import("./downloads.js").Build} build */
async function start(build) {
  await store.open().catch(() => giveUp("storage"));
  try {
    const { pyodide, installNumpy } = await startPython(build, (progress) => report({ progress }));
    const host = pyodide.pyimport("kortbord.offline.browser").BrowserHost(store, installNumpy);
    store.changes.onmessage = ({ data }) => host.note_change(data);
    report({ isReady: true });
    return host;
  } catch (error) {
    console.warn(error);
    return giveUp(error instanceof DownloadError ? "download" : "browser");
  }
}

/** @param {Port} port */
function serve(port) {
  /** @type {Map<number, Promise<any>>} for each listener, the Python function that removes it */
  const listeners = new Map();

  /** @param {number} id */
  async function stop(id) {
    const listening = listeners.get(id);
    listeners.delete(id);
    (await listening)?.();
  }

  /** @param {any} message */
  async function answer({ type, id, code, hello, head, content }) {
    const send = (/** @type {unknown} */ answer) =>
      port.postMessage({ type: "answer", id, answer });
    if (type === "listen") {
      const listening = Promise.resolve(starting).then((host) => host.listen(code, hello, send));
      listeners.set(id, listening);
      return listening;
    }
    const response = await (await starting).answer(head, content);
    send(response.toJs());
    response.destroy();
  }

  /** A page that crashes or is closed may have no time to say so, but its lock is freed. */
  function forget() {
    ports.delete(port);
    for (const id of listeners.keys()) stop(id);
  }

  ports.add(port);
  port.postMessage({ type: "status", status });
  isLockHeld.then(() => port.postMessage({ type: "worker lock", name: lockName }));
  port.onmessage = ({ data }) => {
    if (data.type === "start") starting ??= start(data.build);
    else if (data.type === "page lock") navigator.locks.request(data.name, forget);
    else if (data.type === "stop") stop(data.id);
    // The host catches Python's errors, so this is Pyodide's own, after which it cannot go on.
    else answer(data).catch(() => giveUp("browser"));
  };
}

if ("onconnect" in self)
  self.onconnect = (/** @type {MessageEvent} */ event) => serve(event.ports[0]);
else serve(/** @type {DedicatedWorkerGlobalScope} */ (self));
