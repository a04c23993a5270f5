/** The page's end of a worker that runs Python. The other end is `offline/workers/engine.js`. */

import { _ } from "../lib/i18n.js";
import { site, top } from "./addresses.js";

/**
 * @typedef {"browser" | "download" | "storage" | "stopped"} Failure
 * @typedef {{ onAnswer: (answer: any) => void, onFailure: (failure: Failure) => void }} Waiter
 */

/** @type {Record<Failure, string>} */
export const FAILURES = {
  browser: _(
    "Kortbord's games cannot start in this browser. Update it, or try another. The rules and the guided games still work.",
  ),
  download: _("The download was cut off. Check your network, and try again."),
  storage: _("This browser does not let Kortbord store games. Allow site data."),
  stopped: _("The browser stopped the game. Nothing is lost, so try again."),
};

/** It sends a `change` event when any of its public fields has changed. */
export class Engine extends EventTarget {
  /** @type {number | null} from 0 to 1, while files come over the network */
  progress = null;
  /** @type {Failure | null} */
  failure = null;
  isReady = false;

  /** @type {Worker | MessagePort | null} */
  #port = null;
  /** @type {Map<number, Waiter>} */
  #waiters = new Map();
  #nextId = 0;
  #isShared;

  /** @param {boolean} isShared whether other pages use the same worker, where the browser can */
  constructor(isShared) {
    super();
    this.#isShared = isShared && "SharedWorker" in globalThis;
  }

  /** Whether the page waits for an answer. */
  get isAwaited() {
    return this.#waiters.size > 0;
  }

  /** Have a worker, before anything is asked of it. */
  start() {
    try {
      this.#port ??= this.#connect();
    } catch {
      queueMicrotask(() => this.#fail("browser"));
    }
  }

  /**
   * The answer to a message. Rejects with a `Failure`.
   * @param {object} message
   * @returns {Promise<any>}
   */
  ask(message) {
    return new Promise((resolve, reject) => {
      const id = this.#send(message, {
        onAnswer: (answer) => {
          this.#waiters.delete(id);
          resolve(answer);
        },
        onFailure: reject,
      });
    });
  }

  /**
   * Get every answer to a message, until the returned function is called.
   * @param {object} message
   * @param {Waiter} waiter
   */
  subscribe(message, waiter) {
    const id = this.#send(message, waiter);
    return () => this.#waiters.delete(id) && this.#port?.postMessage({ type: "stop", id });
  }

  /**
   * @param {object} message
   * @param {Waiter} waiter
   */
  #send(message, waiter) {
    const id = this.#nextId++;
    this.#waiters.set(id, waiter);
    this.start();
    this.#port?.postMessage({ id, ...message });
    return id;
  }

  #connect() {
    const url = new URL(site.worker, top);
    // Without `extendedLifetime` the worker ends between two pages, and Python must start again.
    const options = /** @type {WorkerOptions} */ ({ type: "module", extendedLifetime: true });
    const worker = this.#isShared ? new SharedWorker(url, options) : new Worker(url, options);
    const port = "port" in worker ? worker.port : worker;
    const fail = (/** @type {Failure} */ failure) => this.#port === port && this.#fail(failure);
    worker.onerror = async () =>
      fail((await fetch(url).catch(() => null))?.ok ? "browser" : "download");
    port.onmessage = (/** @type {MessageEvent} */ { data }) => {
      if (this.#port !== port) return;
      if (data.type === "answer") this.#waiters.get(data.id)?.onAnswer(data.answer);
      else if (data.type === "status") this.#change(data.status);
      else if (data.type === "failure") fail(data.failure);
      // A worker holds its lock for as long as it lives.
      else if (data.type === "worker lock")
        navigator.locks.request(data.name, () => fail("stopped"));
    };
    port.postMessage({ type: "start", build: { top: top.href, parts: site.parts } });
    const name = `kortbord-page ${Math.random()}`;
    navigator.locks
      ?.request(name, () => new Promise(() => port.postMessage({ type: "page lock", name })))
      .catch(() => {});
    this.#change({ failure: null });
    return port;
  }

  /** @param {Failure} failure */
  #fail(failure) {
    const waiters = [...this.#waiters.values()];
    this.#waiters.clear();
    this.#port = null;
    this.#change({ failure, progress: null, isReady: false });
    for (const { onFailure } of waiters) onFailure(failure);
  }

  /** @param {Partial<Engine>} fields */
  #change(fields) {
    Object.assign(this, fields);
    this.dispatchEvent(new Event("change"));
  }
}
