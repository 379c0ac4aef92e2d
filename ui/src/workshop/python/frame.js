// The whole script of the sandboxed frame: it starts and ends the workers, which inherit its policy.
// The page's own policy allows it by its hash.

/** @type {Map<number, Worker>} */
const workers = new Map();
/** What the first worker leaves for the rest. It is taken before that one has run any program. */
let started = /** @type {Promise<object> | undefined} */ (undefined);

addEventListener("message", async ({ source, data: { id, script, kit }, ports }) => {
  if (source !== parent) return;
  if (!script) {
    workers.get(id)?.terminate();
    workers.delete(id);
    return;
  }
  const worker = new Worker(URL.createObjectURL(script));
  workers.set(id, worker);
  // A program's own stray error is no fault of the app's.
  worker.onerror = (event) => event.preventDefault();
  const earlier = started;
  started ??= new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
  });
  worker.postMessage({ ...kit, ...(await earlier) }, [...ports]);
});
