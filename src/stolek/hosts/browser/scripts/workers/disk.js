// The database file in IndexedDB. Its layout is a stored format, which docs/formats.md describes.

const NAME = `stolek ${new URL("..", import.meta.url).pathname}`;
const STORES = ["blocks", "notes", "earlier"];
/** Whoever opened it last writes this down, and nobody else may write. */
const OWNER = crypto.randomUUID();

/** @type {IDBDatabase | undefined} */
let database;
let token = "";
let isEmptied = false;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function connect() {
  const opening = indexedDB.open(NAME, 1);
  opening.onupgradeneeded = () => {
    for (const store of STORES) opening.result.createObjectStore(store);
  };
  const opened = await result(opening);
  opened.onversionchange = () => opened.close();
  return opened;
}

/**
 * Durable when it returns.
 * @template T
 * @param {(stores: Record<"blocks" | "notes" | "earlier", IDBObjectStore>) => Promise<T>} work
 */
async function transact(work) {
  database ??= await connect();
  const transaction = database.transaction(STORES, "readwrite", { durability: "strict" });
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const stores = Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]));
  const working = work(/** @type {Parameters<typeof work>[0]} */ (stores)).catch((error) => {
    // One that a request has failed is aborted already.
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([working, ended]))[0];
}

function newToken() {
  const letters = Array.from(crypto.getRandomValues(new Uint8Array(43)), (byte) => (byte % 32).toString(32));
  return letters.join("");
}

/** Takes the database over. The token is to the app what its cookie is to a server. */
export async function open() {
  try {
    return await transact(async ({ blocks, notes }) => {
      token = (await result(notes.get("token"))) ?? newToken();
      notes.put(token, "token");
      notes.put(OWNER, "owner");
      return { token, parts: await result(blocks.getAll()) };
    });
  } catch (error) {
    // With no room even for that, the games can still be looked at, and saved as a backup.
    if (!isFull(error)) throw error;
    return transact(async ({ blocks, notes }) => {
      formerOwner = await result(notes.get("owner"));
      return { token, parts: await result(blocks.getAll()) };
    });
  }
}

/** @type {string | undefined} Whose name still stands there, if there was no room for ours. */
let formerOwner;

/** @param {unknown} error */
function isFull(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

/**
 * @param {[number, Uint8Array][]} changed
 * @param {number} size
 * @param {Uint8Array} [replaced] A whole file, to set aside.
 * @returns {Promise<"" | "full" | "refused" | "emptied">}
 */
export async function write(changed, size, replaced) {
  const attempt = () =>
    transact(async ({ blocks, notes, earlier }) => {
      const owner = await result(notes.get("owner"));
      if (owner === undefined && !isEmptied) {
        isEmptied = true;
        return "emptied";
      }
      if (owner !== undefined && owner !== OWNER && owner !== formerOwner) return "refused";
      if (owner !== OWNER) {
        notes.put(OWNER, "owner");
        notes.put(token, "token");
      }
      for (const [at, block] of changed) blocks.put(block, at);
      blocks.delete(IDBKeyRange.lowerBound(size));
      if (replaced) earlier.add(replaced, Date.now());
      return "";
    });
  try {
    // Safari drops the connection of an app that has been in the background.
    const fault = await attempt().catch((error) => {
      if (isFull(error)) throw error;
      database?.close();
      database = undefined;
      return attempt();
    });
    if (!fault) isEmptied = false;
    return fault;
  } catch (error) {
    return isFull(error) ? "full" : "refused";
  }
}

/** @returns {Promise<IDBValidKey[]>} When each earlier file was. */
export const setAside = () => transact(({ earlier }) => result(earlier.getAllKeys())).catch(() => []);

/** @type {(when: number) => Promise<Uint8Array>} */
export const earlier = (when) => transact((stores) => result(stores.earlier.get(when)));

/** @type {(when: number) => Promise<undefined>} */
export const forget = (when) => transact(({ earlier }) => result(earlier.delete(when)));
