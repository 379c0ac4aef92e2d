/** The messages of each language, as the build reads them. */
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { readLocales } from "../scripts/lib/locales.js";

export type Catalogue = { tag: string; first: string; later: string; t: (id: string) => string };

/** Only views that are fetched later use these folders, so Play waits for none of their messages. */
export const LATER = [
  "about",
  "assignment",
  "checker",
  "classes",
  "climb",
  "collecting",
  "course",
  "discussion",
  "lesson",
  "plans",
  "puzzles",
  "records",
  "review",
  "workshop",
];

export const CATALOGUES: Catalogue[] = Object.entries(readLocales()).map(([tag, files]) => {
  const join = (isLater: boolean): string =>
    Object.entries(files)
      .filter(([name]) => LATER.includes(name.replace(".ftl", "")) === isLater)
      .map(([, source]) => source.replace(/^#.*\n/gm, ""))
      .join("\n");
  const [first, later] = [join(false), join(true)];
  const bundle = new FluentBundle(tag);
  bundle.addResource(new FluentResource(`${first}\n${later}`));
  const t = (id: string): string => bundle.formatPattern(bundle.getMessage(id)?.value ?? id);
  return { tag, first, later, t };
});
