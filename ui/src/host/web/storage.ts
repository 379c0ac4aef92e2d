/** The stored files, in IndexedDB. Its transactions are atomic, and tabs take turns at them. */

export type Files = Map<string, string>;

const STORE = "files";

function done<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** Reads every file, and writes the changes that `edit` makes, all as one step. */
export async function transact(edit: (stored: Files) => Files): Promise<void> {
  const opening = indexedDB.open("tower-of-hanoi");
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  const database = await done(opening);
  try {
    const transaction = database.transaction(STORE, "readwrite", { durability: "strict" });
    const store = transaction.objectStore(STORE);
    const [names, contents] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    const stored = new Map(names.map((name, index) => [String(name), String(contents[index])]));
    for (const [name, content] of edit(stored)) store.put(content, name);
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  } finally {
    database.close();
  }
}
