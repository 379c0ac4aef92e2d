import type { Plugin } from "vite";

type Asset = { fileName: string; source: string | Uint8Array };

/** Serves the files that these plugins add to a build, which Vite's dev server never asks them for. */
export function dev(makers: Plugin[]): Plugin {
  return {
    name: "dev",
    apply: "serve",
    // A missing file is then not answered with the page. The service worker is one, so none is installed.
    config: () => ({ appType: "mpa" }),
    configureServer({ middlewares }) {
      const files = new Map<string | undefined, Asset["source"]>();
      const emitFile = ({ fileName, source }: Asset) => files.set(`/${fileName}`, source);
      for (const { generateBundle } of makers) (generateBundle as () => void).call({ emitFile });
      middlewares.use(({ url }, response, next) =>
        files.has(url) ? response.end(files.get(url)) : next(),
      );
    },
    // The messages are read with the configuration. The page reloads once the server is back.
    async handleHotUpdate({ file, server }) {
      if (file.endsWith(".ftl")) await server.restart();
    },
  };
}
