import { FluentBundle, FluentResource } from "@fluent/bundle";
import { readLocales } from "../../scripts/lib/locales.js";

export const SOURCES = Object.fromEntries(
  Object.entries(readLocales()).map(([tag, files]) => [tag, Object.values(files).join("\n")]),
);

/** Formats a language's messages as the page does. */
export function messagesOf(tag, source = SOURCES[tag]) {
  const bundle = new FluentBundle(tag, { useIsolating: tag === "ar" });
  bundle.addResource(new FluentResource(source));
  return (id, args) => bundle.formatPattern(bundle.getMessage(id).value, args);
}
