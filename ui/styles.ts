import { basename, dirname, relative, sep } from "node:path";
import type { Plugin } from "vite";
import { LATER } from "./catalogue.ts";

const SOURCE = `${import.meta.dirname}/src`;
const PREFIX = "\0later:";

/**
 * Puts the styles of each view that is fetched later into its script. Play then does not wait for
 * them, and the view is still one file.
 */
export function laterStyles(): Plugin {
  return {
    name: "later-styles",
    apply: "build",
    enforce: "pre",
    resolveId(source, importer = "") {
      const [folder = ""] = relative(SOURCE, importer).split(sep);
      if (source.endsWith(".css") && LATER.includes(folder))
        return `${PREFIX}${dirname(importer)}/${basename(source)}.js`;
      return undefined;
    },
    load(id) {
      if (!id.startsWith(PREFIX)) return undefined;
      return `import css from ${JSON.stringify(`${id.slice(PREFIX.length, -3)}?inline`)};
        import { addStyles } from ${JSON.stringify(`${SOURCE}/shell/styles.ts`)};
        addStyles(css);`;
    },
  };
}
