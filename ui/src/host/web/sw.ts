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
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const prefix = `tower-of-hanoi ${self.registration.scope} `;
const cacheName = prefix + BUILD.id;

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(BUILD.files.map((file) => new Request(file, { cache: "reload" })));
  await self.skipWaiting();
}

/** The build before this one stays, for any tab that is still running it. */
async function activate(): Promise<void> {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(prefix) && name !== cacheName,
  );
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const options = { ignoreSearch: true, ignoreVary: true };
  const cached = await caches.match(request, { ...options, cacheName });
  return cached ?? (await caches.match(request, options)) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

export {};
