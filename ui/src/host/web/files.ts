/** The site's own files, which in the one file are packed into the page. */
import type { Packed } from "../contract";

export const { packed } = globalThis as { packed?: Packed };

const pathOf = (url: string): string => url.replace("packed:/", "");

export const locate = async (url: string): Promise<string> =>
  packed ? packed.locate(pathOf(url)) : url;

export const fetchOwn = async (url: string): Promise<Response> =>
  packed ? new Response(await packed.read(pathOf(url))) : fetch(url);

export const startWorker = async (url: string): Promise<Worker> =>
  new Worker(await locate(url), { type: import.meta.env.DEV ? "module" : "classic" });

/** A worker is given its WebAssembly, since it has no way to what the page has preloaded or packed. */
export const readWasm = async (url: string): Promise<ArrayBuffer> =>
  (await fetchOwn(url)).arrayBuffer();
