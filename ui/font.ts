import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import ranges from "@fontsource-variable/inter/unicode.json" with { type: "json" };
import subsetFont from "subset-font";

const { resolve } = createRequire(import.meta.url);

function covers(range: string, symbol: string): boolean {
  const point = symbol.codePointAt(0) ?? 0;
  return range.split(",").some((span) => {
    const [first = 0, last = first] = span
      .slice(2)
      .split("-")
      .map((hex) => Number.parseInt(hex, 16));
    return first <= point && point <= last;
  });
}

type Face = { range: string; source: Uint8Array };

/** Cuts the typeface down to the weights in use and the symbols of a text, in a file for each script. */
export async function cutFont(text: string): Promise<Face[]> {
  const faces: Face[] = [];
  const wanted = new Set(text);
  // Where ranges overlap, the common scripts come first, so that as few files as possible are needed.
  const { latin, vietnamese, cyrillic, ...rare } = ranges;
  for (const [script, range] of Object.entries({ latin, vietnamese, cyrillic, ...rare })) {
    const symbols = [...wanted].filter((symbol) => covers(range, symbol) && wanted.delete(symbol));
    if (symbols.length === 0) continue;
    const file = resolve(`@fontsource-variable/inter/files/inter-${script}-wght-normal.woff2`);
    const options = { variationAxes: { wght: { min: 400, max: 700 } } };
    faces.push({ range, source: await subsetFont(readFileSync(file), symbols.join(""), options) });
  }
  return faces;
}
