/** Has the service worker keep every file, and follows how far it has come. */

import { sleep } from "../lib/api.js";
import { top } from "./addresses.js";

/** A game that has been asked for gets the line and the processor first. */
const HEAD_START_MS = 1500;

/** It sends a `change` event when a field has changed. */
export const keeping = Object.assign(new EventTarget(), {
  /** @type {"unknown" | "impossible" | "downloading" | "failed" | "kept"} */
  status: "unknown",
  /** @type {number | undefined} from 0 to 1 */
  progress: undefined,
  /** @type {ServiceWorker | null} a newer version that has all its files */
  update: null,
});

/** @param {Partial<typeof keeping>} fields */
function change(fields) {
  Object.assign(keeping, fields);
  keeping.dispatchEvent(new Event("change"));
}

export async function keepFiles() {
  const workers = navigator.serviceWorker;
  if (!workers) return change({ status: "impossible" });
  workers.onmessage = ({ data }) => keeping.status === "kept" || change(data);
  try {
    const script = new URL("service-worker.js", top);
    // Beside a server, the page may be under the server's service worker.
    if (workers.controller?.scriptURL !== script.href) {
      change({ status: "downloading" });
      await sleep(HEAD_START_MS);
    }
    const registration = await workers.register(script);
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    await installed(worker);
    // Another site at the same host may have cleared the cache since.
    worker?.postMessage("complete");
    followUpdates(registration);
  } catch (error) {
    const isRefused = error instanceof DOMException && error.name === "SecurityError";
    change({ status: isRefused ? "impossible" : "failed" });
  }
}

/**
 * Start the newer version, and load it.
 * @returns {Promise<boolean>} false if another tab still needs this version's files
 */
export function takeUpdate() {
  const { port1, port2 } = new MessageChannel();
  navigator.serviceWorker.oncontrollerchange = () => location.reload();
  keeping.update?.postMessage("take over", [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** @param {ServiceWorkerRegistration} registration */
function followUpdates(registration) {
  const note = () => change({ update: registration.active && registration.waiting });
  const follow = () => installed(registration.installing).then(note, note);
  registration.onupdatefound = follow;
  follow();
}

/**
 * Resolves when a service worker has all its files, and rejects if it could not get them.
 * @param {ServiceWorker | null} worker
 */
function installed(worker) {
  return new Promise((resolve, reject) => {
    const check = () => {
      if (!worker || worker.state === "redundant") reject(new Error("The installation failed."));
      else if (worker.state !== "installing") resolve(null);
    };
    worker?.addEventListener("statechange", check);
    check();
  });
}
