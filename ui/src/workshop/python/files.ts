/** Python's files, which are fetched only when a program is first run. */
import { signal } from "@preact/signals";
import { fetchAndKeep, packed } from "../../host";

type Name = "frame" | "script" | "wasm" | "library";

/** The build supplies them. */
declare const PYTHON: Record<Name, { url: string; bytes: number }>;

export const PYTHON_FILES = Object.values(PYTHON);

/** A pupils' file has it only if its assignment needs it. */
export const lacksPython = (): boolean => !!packed && !packed.has(PYTHON.wasm.url);

/** How much has arrived, from 0 to 1, while they are being fetched. */
export const downloaded = signal<number>();

export async function download(): Promise<Record<Name, Blob>> {
  const files = Object.entries(PYTHON);
  const total = files.reduce((sum, [, { bytes }]) => sum + bytes, 0);
  let arrived = 0;
  const count = (bytes: number): void => {
    arrived += bytes;
    downloaded.value = Math.min(arrived / total, 1);
  };
  try {
    const blobs = await fetchAndKeep(PYTHON_FILES, count);
    return Object.fromEntries(files.map(([name], at) => [name, blobs[at]])) as Record<Name, Blob>;
  } finally {
    downloaded.value = undefined;
  }
}
