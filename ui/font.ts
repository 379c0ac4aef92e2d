import subsetFont from "subset-font";
import type { Plugin } from "vite";

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

/** Cuts the typeface down to the weights in use, and to ASCII and whatever else the scripts can say. */
export function slimFont(): Plugin {
  return {
    name: "slim-font",
    async generateBundle(_options, bundle) {
      const files = Object.values(bundle);
      const text = files.map((file) => (file.type === "chunk" ? file.code : "")).join("");
      for (const file of files) {
        if (file.type !== "asset" || !file.fileName.endsWith(".woff2")) continue;
        const variationAxes = { wght: { min: 400, max: 700 } };
        file.source = await subsetFont(Buffer.from(file.source), ASCII + text, { variationAxes });
      }
    },
  };
}
