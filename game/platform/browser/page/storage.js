// The data folder, in IndexedDB. Each change is one transaction, and is on disk when it settles.

import { recall, remember } from "./memory.js";

/** @typedef {{path: string, size: number, time: number}} FileFacts */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function connect() {
  const request = indexedDB.open("ferz", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("contents");
    // Apart from the contents, so that a list of the files loads none of them.
    request.result.createObjectStore("facts", { keyPath: "path" });
  };
  return resultOf(request);
}

/**
 * @param {IDBObjectStore} store
 * @param {string} path
 */
async function entryOf(store, path) {
  const entry = await resultOf(store.get(path));
  if (entry === undefined) {
    throw new DOMException(path, "NotFoundError");
  }
  return entry;
}

/**
 * @param {Tell} tell
 * @param {AbortSignal} tenure Ends when the files are another tab's.
 */
export async function openStorage(tell, tenure) {
  /** @type {IDBDatabase | undefined} */
  let database = await connect();

  /**
   * @template T
   * @param {IDBTransactionMode} mode
   * @param {(contents: IDBObjectStore, facts: IDBObjectStore) => Promise<T>} work
   */
  async function transact(mode, work) {
    try {
      database ??= await connect();
      tenure.throwIfAborted();
      const deal = database.transaction(["contents", "facts"], mode, { durability: "strict" });
      const ended = new Promise((resolve, reject) => {
        deal.oncomplete = resolve;
        deal.onabort = () => reject(deal.error);
      });
      const worked = work(deal.objectStore("contents"), deal.objectStore("facts"));
      return (await Promise.all([worked, ended]))[0];
    } catch (error) {
      // A browser may cut the connection of a tab in the background. The game tries again.
      database?.close();
      database = undefined;
      throw error;
    }
  }

  return {
    /** @returns {Promise<FileFacts[]>} */
    listFiles: () => transact("readonly", (_, facts) => resultOf(facts.getAll())),

    /** @param {{path: string}} file */
    readFile: ({ path }) => transact("readonly", (contents) => entryOf(contents, path)),

    /**
     * @param {{path: string, time: number}} file
     * @param {LentBytes} bytes
     */
    writeFile: ({ path, time }, bytes) =>
      transact("readwrite", async (contents, facts) => {
        contents.put(bytes.slice(), path);
        facts.put({ path, size: bytes.length, time });
      }),

    /** @param {{from: string, to: string, time: number}} move */
    moveFile: ({ from, to, time }) =>
      transact("readwrite", async (contents, facts) => {
        const bytes = await entryOf(contents, from);
        contents.delete(from);
        facts.delete(from);
        contents.put(bytes, to);
        facts.put({ path: to, size: bytes.length, time });
      }),

    /** @param {{path: string}} file */
    removeFile: ({ path }) =>
      transact("readwrite", async (contents, facts) => {
        contents.delete(path);
        facts.delete(path);
      }),

    /** A browser that has not promised otherwise may erase a site's data when it needs room. */
    async keepStorage() {
      const isKept = await navigator.storage?.persist().catch(() => false);
      if (!isKept && !recall("told-of-fragile-storage")) {
        remember("told-of-fragile-storage", "yes");
        tell({ kind: "fragile" });
      }
    },
  };
}
