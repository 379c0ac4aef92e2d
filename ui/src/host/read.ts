import { MAX_IMPORT_BYTES } from "./bindings";

function read(file: Blob, as: "readAsText" | "readAsDataURL"): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader[as](file);
  });
}

/** A file's text. Unlike `file.text()`, this goes by the byte-order mark, so it reads UTF-16 too. */
export function readText(file: Blob): Promise<string> {
  return read(file, "readAsText");
}

/** A file that the game would refuse for its size is not read. */
export const readImport = async (file: Blob): Promise<string> =>
  file.size > MAX_IMPORT_BYTES ? "" : readText(file);

export async function readBase64(file: Blob): Promise<string> {
  return (await read(file, "readAsDataURL")).split(";base64,")[1] ?? "";
}

/** Half of a surrogate pair is no text to Rust, and a clipboard may hold one. */
export function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, "\uFFFD");
}
