/** The messages of each language, as the build reads them. */
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { readLocales } from "../scripts/lib/locales.js";

export type Catalogue = { tag: string; source: string; t: (id: string) => string };

export const CATALOGUES: Catalogue[] = Object.entries(readLocales()).map(([tag, files]) => {
  const source = Object.values(files)
    .join("\n")
    .replace(/^#.*\n/gm, "");
  const bundle = new FluentBundle(tag);
  bundle.addResource(new FluentResource(source));
  return { tag, source, t: (id) => bundle.formatPattern(bundle.getMessage(id)?.value ?? id) };
});
