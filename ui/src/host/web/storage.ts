/** The stored files, in IndexedDB. Its transactions are atomic, and tabs take turns at them. */

export type Files = Map<string, string>;
/** A file is given a text, or renamed `to` something, or else removed. */
export type Change = { name: string; text?: string; to?: string };

const STORE = "files";
/** Every save changes a file with no number, so those alone tell whether another tab has written. */
const HEAD = /^[a-z]+\.json(\.bak)?$/;

/** The heads as this tab last read or wrote them. */
let known: Files | undefined;

function done<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function read(store: IDBObjectStore, names: string[]): Promise<Files> {
  const texts = await Promise.all(names.map((name) => done<unknown>(store.get(name))));
  return new Map(names.map((name, index) => [name, String(texts[index])]));
}

function areKnown(heads: Files): boolean {
  return (
    known?.size === heads.size && [...heads].every(([name, text]) => known?.get(name) === text)
  );
}

async function make(store: IDBObjectStore, changes: Change[], heads: Files): Promise<void> {
  for (const { name, text, to } of changes) {
    const renamed = to && (await done<unknown>(store.get(name)));
    if (to && renamed !== undefined) store.put(renamed, to);
    if (text === undefined) store.delete(name);
    else store.put(text, name);
    if (text !== undefined && HEAD.test(name)) heads.set(name, text);
  }
}

/** Makes the changes as one step, unless the files are not as this tab knew them: then it gives those. */
export async function write(changes: Change[]): Promise<Files | undefined> {
  const opening = indexedDB.open("tower-of-hanoi");
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await done(opening);
  try {
    const mode = changes.length > 0 ? "readwrite" : "readonly";
    const transaction = database.transaction(STORE, mode, { durability: "strict" });
    const store = transaction.objectStore(STORE);
    const names = (await done(store.getAllKeys())).map(String);
    const heads = await read(
      store,
      names.filter((name) => HEAD.test(name)),
    );
    const files = areKnown(heads) ? undefined : await read(store, names);
    if (!files) {
      const committed = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      const made = make(store, changes, heads).catch(() => transaction.abort());
      await Promise.all([committed, made]);
    }
    known = heads;
    return files;
  } finally {
    database.close();
  }
}
