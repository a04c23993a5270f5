/** The `Store` of `offline/device.py`, in IndexedDB: one record for each row, under `[name, number]`. */

const DATABASE = "kortbord-site";
const ROWS = "rows";

/** Tells the hosts in other workers the name of each log that has grown. */
export const changes = new BroadcastChannel(DATABASE);

/** @type {Promise<IDBDatabase> | null} */
let opened = null;

/** Rejects if the browser refuses. */
export function open() {
  opened ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(ROWS);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  return opened;
}

/** Every log, by name. A page calls this itself, so that it works where Python cannot start. */
export async function readAll() {
  const keys = await transact("readonly", (rows) => rows.getAllKeys());
  const names = [...new Set(keys.map((key) => /** @type {string[]} */ (key)[0]))];
  return Object.fromEntries(await Promise.all(names.map(async (it) => [it, await read(it, 0)])));
}

/**
 * @param {string} name
 * @param {number} after
 */
export function read(name, after) {
  const range = IDBKeyRange.bound([name, after + 1], [name, Infinity]);
  return transact("readonly", (rows) => rows.getAll(range));
}

/**
 * @param {string} name
 * @param {number} after
 * @param {string} listed the rows, as JSON
 */
export async function append(name, after, listed) {
  /** @type {string[]} */
  const added = JSON.parse(listed);
  try {
    // `add` fails on a key that is taken, and that undoes the whole transaction.
    await transact(
      "readwrite",
      (rows) => added.map((row, n) => rows.add(row, [name, after + 1 + n]))[0],
    );
  } catch (error) {
    if (error instanceof Error && error.name === "ConstraintError") return false;
    throw error;
  }
  changes.postMessage(name);
  return true;
}

/**
 * A request's result, once its transaction is on the disk.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(rows: IDBObjectStore) => IDBRequest<T>} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  try {
    const transaction = (await open()).transaction(ROWS, mode, { durability: "strict" });
    const request = work(transaction.objectStore(ROWS));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return request.result;
  } catch (error) {
    // Safari drops the connection of a page that has been in the background.
    opened?.then((database) => database.close()).catch(() => {});
    opened = null;
    // Pyodide does not take a DOMException for an error, and Python would wait for ever.
    const name = error instanceof DOMException ? error.name : "Error";
    throw Object.assign(new Error("The storage failed."), { name });
  }
}
