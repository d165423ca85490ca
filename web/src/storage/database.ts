import { createStore, get, promisifyRequest, setMany, type UseStore } from "idb-keyval";

/** Values by key, with more room than a `StorageArea`. Any call may reject. */
export interface Database {
  get(key: string): Promise<unknown>;
  all(): Promise<unknown[]>;
  /** Stores all of them or none. */
  put(entries: [string, unknown][]): Promise<void>;
  /** Asks the browser never to clear it of its own accord, and reports whether it agrees. */
  persist(): Promise<boolean>;
}

export function browserDatabase(): Database {
  const connect = () => createStore("morris", "games");
  let transact = connect();
  let connection: IDBDatabase | undefined;
  // Each transaction is committed at once. Otherwise it waits for this page's event loop, and blocks
  // every other page for good if WebKit freezes this one for the Back button.
  const attempt: UseStore = (mode, use) =>
    transact(mode, (games) => {
      connection = games.transaction.db;
      const result = use(games);
      games.transaction.commit();
      return result;
    });
  // iOS drops the connection of a page in the background, and may send no event. Only a call that
  // fails shows it, so each gets a second try on a new connection. Every call is safe to repeat.
  const store: UseStore = (mode, use) =>
    attempt(mode, use).catch(() => {
      connection?.close();
      transact = connect();
      return attempt(mode, use);
    });
  // `async` turns a throw into a rejection: IndexedDB may be blocked, and HTTP has no `storage`.
  return {
    get: async (key) => get(key, store),
    all: async () => readInPieces(store),
    put: async (entries) => setMany(entries, store),
    persist: async () => navigator.storage.persist(),
  };
}

/** A browser decodes what a request returns in one task, and ten thousand games would hold up a tap. */
async function readInPieces(store: UseStore): Promise<unknown[]> {
  const pieceLength = 1000;
  const all: unknown[] = [];
  for (let rest: IDBKeyRange | undefined; ; ) {
    const [keys, values] = await store("readonly", (games) =>
      Promise.all([
        promisifyRequest(games.getAllKeys(rest, pieceLength)),
        promisifyRequest(games.getAll(rest, pieceLength)),
      ]),
    );
    all.push(...values);
    if (keys.length < pieceLength) return all;
    rest = IDBKeyRange.lowerBound(keys.at(-1), true);
  }
}
