/** The stored files, in IndexedDB. Its transactions are atomic, and tabs take turns at them. */

export type Files = Map<string, string>;
/** A damaged file is kept under another name before it is written over. */
export type Change = { name: string; content: string; damaged: boolean };

const STORE = "files";
/** Every save changes one of these, so they alone tell whether another tab has written. */
const HEADS = ["game", "records", "class"].flatMap((name) => [`${name}.json`, `${name}.json.bak`]);

/** The heads as this tab last read or wrote them. */
let known: unknown[] | undefined;

function done<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function readAll(store: IDBObjectStore): Promise<Files> {
  const [names, contents] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  return new Map(names.map((name, index) => [String(name), String(contents[index])]));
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
    const heads = await Promise.all(HEADS.map((name) => done<unknown>(store.get(name))));
    if (!known?.every((head, index) => head === heads[index])) {
      const files = await readAll(store);
      known = heads;
      return files;
    }
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const put = async ({ name, content, damaged }: Change): Promise<void> => {
      if (damaged) store.put(await done(store.get(name)), `${name}.damaged-${Date.now()}`);
      store.put(content, name);
    };
    await Promise.all([committed, ...changes.map(put)]);
    known = HEADS.map(
      (head, index) => changes.find(({ name }) => name === head)?.content ?? heads[index],
    );
    return undefined;
  } finally {
    database.close();
  }
}
