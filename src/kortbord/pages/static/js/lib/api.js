/** Requests to the server. */

import { _ } from "./i18n.js";
import { host, page, urlFor } from "./page.js";

const TIMEOUT_MS = 8000;
const RETRY_AFTER_MS = 500;
const RETRYING_MS = 30000;
/** For requests that make the server think, or wait for the solver to be compiled. */
export const LONG_TIMEOUT_MS = 60000;

/** An error that the server answered with. Its status is 0 if no answer came. */
export class Refusal extends Error {
  /** @param {{ status: number, code: string, message: string, params?: Record<string, any> }} details */
  constructor({ status, code, message, params = {} }) {
    super(message);
    this.status = status;
    this.code = code;
    this.params = params;
  }
}

/**
 * A stand-in for a token, which has the player's cookie act as one person at a table.
 * @param {number} person
 */
export function cookieToken(person) {
  return `person:${person}`;
}

/**
 * How the server is told who is meant: by a real token, or by a person's id beside the cookie.
 * @param {string | null | undefined} token
 * @returns {{ token?: string, person?: number }}
 */
export function credentialsOf(token) {
  const person = token?.match(/^person:(\d+)$/)?.[1];
  return person ? { person: Number(person) } : { token: token ?? undefined };
}

/** @typedef {{ body?: object, token?: string | null, timeoutMs?: number }} Options */

/** @type {Map<string, { content: string, answer: Promise<any> }>} the latest, by path and token */
const postsInFlight = new Map();

/**
 * Send a POST if there is a body, and otherwise a GET. Rejects with a `Refusal`. A POST that
 * repeats one in flight is not sent, and shares that one's answer.
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<any>}
 */
export function fetchJson(path, options = {}) {
  const { body, token } = options;
  if (!body || body instanceof Blob) return send(path, options);
  const [target, content] = [`${path} ${token}`, JSON.stringify(body)];
  const earlier = postsInFlight.get(target);
  if (earlier?.content === content) return earlier.answer;
  const answer = send(path, options).finally(() => {
    if (postsInFlight.get(target)?.answer === answer) postsInFlight.delete(target);
  });
  postsInFlight.set(target, { content, answer });
  return answer;
}

/**
 * Make a request again while it gets no answer. It must be one that is harmless to repeat.
 * @template T
 * @param {() => Promise<T>} sendOnce
 */
export async function retryUntilAnswered(sendOnce) {
  const giveUpAt = performance.now() + RETRYING_MS;
  for (;;) {
    try {
      return await sendOnce();
    } catch (error) {
      const isUnanswered = error instanceof Refusal && error.status === 0;
      if (!isUnanswered || performance.now() > giveUpAt) throw error;
      await sleep(RETRY_AFTER_MS);
    }
  }
}

/**
 * @param {string} path
 * @param {Options} options
 * @returns {Promise<any>}
 */
async function send(path, { body, timeoutMs = TIMEOUT_MS, ...options }) {
  const url = urlFor(path);
  const { token, person } = credentialsOf(options.token);
  if (person !== undefined) url.searchParams.set("person", `${person}`);
  url.searchParams.set("lang", page.lang);
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), timeoutMs);
  let response;
  let answer;
  try {
    response = await host.fetch(url, {
      method: body ? "POST" : "GET",
      body: body instanceof Blob ? body : JSON.stringify(body),
      headers: {
        // Behind a proxy only the page knows which path the cookie is for.
        "Kortbord-Home": `${urlFor("")}`,
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      // With caching on, the browser would queue a request behind an identical one that hangs.
      cache: "no-store",
      signal: abort.signal,
    });
    answer = await response.json();
  } catch {
    throw new Refusal({ status: 0, code: "offline", message: _("The server cannot be reached.") });
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Refusal({ ...answer, status: response.status });
  return answer;
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
