/** What stands in for a table's `Socket`: news from the engine, for as long as the page is seen. */

import { page } from "../lib/page.js";
import { toast } from "../lib/toast.js";
import { refusalFor, sharedEngine } from "./host.js";

const PASSING_REFUSALS = ["storage_full", "storage_refused", "not_downloaded", "fault"];

export class HostSocket {
  /** There is no line that could go dead, so the page never needs to poll. */
  isTrusted = true;
  /** @type {(() => void) | null} */
  #unsubscribe = null;
  #closing = new AbortController();

  /**
   * @param {URL} _url
   * @param {() => object} hello
   * @param {(message: any) => void} onMessage
   */
  constructor(_url, hello, onMessage) {
    this.hello = hello;
    this.onMessage = onMessage;
    const { signal } = this.#closing;
    document.addEventListener("visibilitychange", () => this.check(), { signal });
  }

  /** Moves are sent as requests. */
  send() {
    return false;
  }

  /** A table sleeps while nobody listens, so no claim passes unseen. */
  check() {
    if (document.hidden || this.#closing.signal.aborted) this.#stop();
    else this.#unsubscribe ??= this.#subscribe();
  }

  checkAtTap() {}

  checkAfterWaking() {}

  close() {
    this.#closing.abort();
    this.#stop();
  }

  #stop() {
    this.#unsubscribe?.();
    this.#unsubscribe = null;
  }

  #subscribe() {
    const listen = { type: "listen", code: `${page.code}`, hello: JSON.stringify(this.hello()) };
    let hasState = false;
    return sharedEngine.subscribe(listen, {
      onAnswer: (text) => {
        const message = JSON.parse(text);
        hasState ||= message.type === "snapshot";
        if (!PASSING_REFUSALS.includes(message.code)) this.onMessage(message);
        else if (hasState) toast(message.message);
        else this.onMessage({ ...message, code: "no_engine" });
      },
      onFailure: (failure) => {
        // The next check subscribes again, which starts a new worker.
        if (failure === "stopped") this.#stop();
        else this.onMessage(refusalFor(failure));
      },
    });
  }
}
