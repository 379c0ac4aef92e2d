/** Files that the service worker leaves out. Their cache outlasts a build, as most builds share them. */
import type { LargeFile } from "../contract";
import { fetchOwn, packed } from "./files";

type Count = (bytes: number) => void;

async function read({ url, bytes }: LargeFile, onBytes: Count, cache?: Cache): Promise<Blob> {
  const kept = await cache?.match(url);
  if (kept) return kept.blob().finally(() => onBytes(bytes));
  const [reader, pieces] = [(await fetch(url)).body?.getReader(), [] as BlobPart[]];
  for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
    pieces.push(piece.value);
    onBytes(piece.value.length);
  }
  const file = new Blob(pieces);
  // A network's sign-in page or a missing file must not be kept in its place.
  if (file.size !== bytes) throw new Error(`${url} did not arrive whole.`);
  // With no room to keep it, it still serves for this visit.
  await cache?.put(url, new Response(file)).catch(() => {});
  return file;
}

export async function fetchAndKeep(files: LargeFile[], onBytes: Count): Promise<Blob[]> {
  if (packed) return Promise.all(files.map(async ({ url }) => (await fetchOwn(url)).blob()));
  // There is no cache on plain http, or in some private windows.
  const open = async () => caches.open(`tower-of-hanoi large ${new URL(".", location.href)}`);
  const cache = await open().catch(() => undefined);
  for (const request of (await cache?.keys()) ?? [])
    if (!files.some(({ url }) => request.url.endsWith(url))) await cache?.delete(request);
  return Promise.all(files.map((file) => read(file, onBytes, cache)));
}
