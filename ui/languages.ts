import { createHash } from "node:crypto";
import type { Plugin } from "vite";
import { CATALOGUES, type Catalogue } from "./catalogue.ts";
import { cutFont } from "./font.ts";
import type { Language } from "./src/text/languages.ts";

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
/** What the views and `Intl` write besides letters. */
const SIGNS = "\u00a0\u202f·×−–…’";
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Thaana}]/u;

/** Every month and every day of the week, which no message holds. */
function calendar(tag: string): string {
  const format = new Intl.DateTimeFormat(tag, { dateStyle: "full" });
  const days = Array.from({ length: 13 }, (_, index) =>
    format.format(Date.UTC(2001, 0, index * 29)),
  );
  return days.join("") + days.map((day) => day.charAt(0).toUpperCase()).join("");
}

/** Makes a folder of files for each language, and names them to the page as `LANGUAGES`. */
export function languages(): Plugin {
  const files = new Map<string, string | Uint8Array>();

  async function pack({ tag, first, later, t }: Catalogue): Promise<Language> {
    const keep = (content: string | Uint8Array, extension: string): string => {
      const hash = createHash("sha256").update(content).digest("hex").slice(0, 8);
      const path = `languages/${tag}/${hash}.${extension}`;
      files.set(path, content);
      return path;
    };
    const faces = await cutFont(ASCII + SIGNS + calendar(tag) + first + later);
    const name = t("language-name");
    return {
      tag,
      name,
      dir: RIGHT_TO_LEFT.test(name) ? "rtl" : "ltr",
      // Servers compress a .txt, and would not know an .ftl.
      messages: keep(first, "txt"),
      laterMessages: keep(later, "txt"),
      fonts: faces.map(({ range, source }) => ({ range, url: keep(source, "woff2") })),
    };
  }

  return {
    name: "languages",
    config: async () => ({ define: { LANGUAGES: await Promise.all(CATALOGUES.map(pack)) } }),
    generateBundle() {
      for (const [fileName, source] of files) this.emitFile({ type: "asset", fileName, source });
    },
  };
}
