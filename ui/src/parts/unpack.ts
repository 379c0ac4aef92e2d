/** The files in the zips that an LMS gives. */
import { unzipSync } from "fflate";

/** For all that is chosen at once, both as it is and unpacked. */
export const ZIP_LIMITS = { files: 1000, megabytes: 50 };

type Unpacked = File[] | { fault: "tooLarge" | "damaged"; name: string };

/** Folders, and what a system adds to them. */
const isClutter = (path: string): boolean => /(^|\/)(\.|__MACOSX|__pycache__)|\/$/.test(path);

/** Each file of a zip is named by its path, as an LMS puts the student's name on the folder. */
export async function unpack(chosen: File[]): Promise<Unpacked> {
  const files = chosen.filter(({ name }) => !/\.zip$/i.test(name));
  const room = { files: ZIP_LIMITS.files - files.length, bytes: ZIP_LIMITS.megabytes << 20 };
  const isFull = (): boolean => room.files < 0 || room.bytes < 0;
  const zips = chosen.filter((file) => !files.includes(file));
  for (const zip of zips) {
    const { name } = zip;
    if (zip.size > room.bytes) return { fault: "tooLarge", name };
    try {
      // No more is unpacked than a file's stated size, so a false one gains nothing.
      const entries = unzipSync(new Uint8Array(await zip.arrayBuffer()), {
        filter({ name, size, originalSize }) {
          if (isClutter(name)) return false;
          room.files--;
          room.bytes -= Math.max(size, originalSize);
          return !isFull();
        },
      });
      // Each student may have handed in a zip, with the same names inside.
      const folder = zips.length > 1 ? `${name}/` : "";
      for (const [path, bytes] of Object.entries(entries))
        files.push(new File([bytes], folder + path));
    } catch {
      return { fault: "damaged", name };
    }
    if (isFull()) return { fault: "tooLarge", name };
  }
  return files;
}
