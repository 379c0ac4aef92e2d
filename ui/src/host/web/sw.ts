/** Keeps each build whole in a cache of its own, so that the app opens offline and never half updated. */

/** The build puts this in front of the script. */
declare const BUILD: { id: string; files: string[] };

type WorkerEvent = {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
};

declare const self: {
  registration: { scope: string };
  clients: {
    claim(): Promise<void>;
    matchAll(options: { includeUncontrolled: true }): Promise<{ id: string }[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
const prefix = `tower-of-hanoi ${scope} `;
const cacheName = prefix + BUILD.id;

/** Under this name an older cache lists the pages that were open when it was replaced. */
const USERS = "users";

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(BUILD.files.map((file) => new Request(file, { cache: "reload" })));
  await cache.delete(USERS);
  await self.skipWaiting();
}

/** An older build stays for as long as a page may be running it. One that is loading is not listed yet. */
async function activate(): Promise<void> {
  const open = (await self.clients.matchAll({ includeUncontrolled: true })).map(({ id }) => id);
  for (const name of await caches.keys()) {
    if (!name.startsWith(prefix) || name === cacheName) continue;
    const cache = await caches.open(name);
    const users: string[] | undefined = await (await cache.match(USERS))?.json();
    if (!users) await cache.put(USERS, new Response(JSON.stringify(open)));
    else if (!users.some((id) => open.includes(id))) await caches.delete(name);
  }
  // In Firefox a claim waits for any worker that is starting, which waits for this to end.
  self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  // A host need not answer for a folder, so the page is kept under its own name.
  const wanted = request.url.split(/[?#]/)[0] === scope ? "index.html" : request;
  const options = { ignoreSearch: true, ignoreVary: true };
  const cached =
    (await caches.match(wanted, { ...options, cacheName })) ??
    (await caches.match(wanted, options));
  // A host may have redirected it, and browsers refuse such an answer to a navigation.
  return cached?.redirected ? new Response(cached.body, cached) : (cached ?? fetch(request));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
