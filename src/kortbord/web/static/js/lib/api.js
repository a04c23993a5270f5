/** Requests to the server. */

import { address, page } from "./page.js";
import { _ } from "./words.js";

const PATIENCE_MS = 8000;

/** The server said no, or with status 0 said nothing. */
export class Refusal extends Error {
  /** @param {{ status: number, code: string, message: string }} said */
  constructor({ status, code, message }) {
    super(message);
    this.status = status;
    this.code = code;
  }
}

/**
 * A POST if there is a body, and otherwise a GET. Rejects with a `Refusal`.
 * @param {string} path
 * @param {{ body?: object, token?: string | null, patience?: number }} [options]
 * @returns {Promise<any>}
 */
export async function ask(path, { body, token, patience = PATIENCE_MS } = {}) {
  const url = address(path);
  url.searchParams.set("lang", page.lang);
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), patience);
  let response;
  let answer;
  try {
    response = await fetch(url, {
      method: body ? "POST" : "GET",
      body: body instanceof Blob ? body : JSON.stringify(body),
      headers: {
        ...(body && { "Content-Type": "application/json" }),
        ...(token && { Authorization: `Bearer ${token}` }),
      },
      // Or the browser would queue a request behind an identical one that hangs.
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
