/** The built site uses nothing that its oldest browsers lack, by MDN's compatibility data. */
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = [
  ...readFileSync("ui/script.ts", "utf8").matchAll(/"(safari|ios|chrome|firefox)([\d.]+)"/g),
].map(([, browser, version]) => [browser === "ios" ? "safari_ios" : browser, Number(version)]);

/** Each with why nothing breaks without it. */
const HARMLESS = Object.fromEntries(
  Object.entries({
    "It is looked for before it is used.": "captureStackTrace moveBefore share vibrate",
    "It is a nicety of style.":
      "-webkit-tap-highlight-color -webkit-touch-callout forced-color-adjust overscroll-behavior page resize text-wrap",
    "It is also the name of something that every browser has, or of our own.":
      "dispatch dispose draw format grow hide maximize run subscribe take",
  }).flatMap(([why, names]) => names.split(" ").map((name) => [name, why])),
);

function isLacking({ __compat }) {
  const has =
    (oldest) =>
    ({ version_added: added, version_removed: removed, flags }) =>
      !flags &&
      Number.parseFloat(String(added).replace("≤", "")) <= oldest &&
      !(Number(removed) <= oldest);
  return OLDEST.some(
    ([browser, oldest]) => ![__compat.support[browser] ?? []].flat().some(has(oldest)),
  );
}

const entriesOf = (group) => Object.entries(group).filter(([, feature]) => feature?.__compat);

/** The names that mean nothing but what some browser lacks. */
function lacking(features) {
  const names = new Map();
  for (const [key, feature] of features) {
    const name = key.replace(/_static$/, "");
    names.set(name, (names.get(name) ?? true) && isLacking(feature));
  }
  return new Set([...names.keys()].filter((name) => names.get(name)));
}

const objects = [...entriesOf(api), ...entriesOf(javascript.builtins)];
const withChildren = (group) =>
  entriesOf(group).flatMap((entry) => [entry, ...withChildren(entry[1])]);

const SCRIPT = [
  [/\.(\w{3,})(?:\?\.)?\(/g, lacking(objects.flatMap(([, object]) => entriesOf(object)))],
  [
    /(?:new |[=(,;:&|!])([A-Z]\w{4,}|[a-z]\w{9,})[.(]/g,
    lacking([...objects, ...entriesOf(api.Window)]),
  ],
  [/(\(\?<[=!])/g, new Set(["(?<=", "(?<!"])],
];
const STYLE = [
  [/[{;]([a-z-]+):(?=[^{}]*[;}])/g, lacking(entriesOf(css.properties))],
  [/@([a-z-]+)/g, lacking(entriesOf(css["at-rules"]))],
  [/:([a-z-]+)(?=[^{};]*\{)/g, lacking(entriesOf(css.selectors))],
  [/[:( ,]([a-z-]{3,})\(/g, lacking(withChildren(css.types))],
  [/\d([dsl]v[whib]|cq[whib]|r?lh)\b/g, { has: () => true }],
  [/[{;}](&)/g, { has: () => true }],
];

const found = (text, rules) =>
  rules.flatMap(([pattern, names]) =>
    [...text.matchAll(pattern)].map(([, name]) => name).filter((name) => names.has(name)),
  );

/** What is asked for first may be used. */
const unguarded = (styles) => styles.replace(/@supports[^{]*\{(?:[^{}]*\{[^{}]*\})*\}/g, "");

/** A later view's styles are in its script. */
const stylesIn = (script) => script.match(/\(`[^`$]*\{[a-z-]+:[^`$]*\}`\)/g)?.join("") ?? "";

test("the check finds what the oldest browsers lack", () => {
  const script = "a.toSorted(),b.with(0,1),new CompressionStream(c),/(?<!a)b/,d.findLast(e)";
  assert.deepEqual(found(script, SCRIPT), ["toSorted", "with", "CompressionStream", "(?<!"]);
  const styles =
    "@container (a){b:user-invalid{color:color-mix(c);height:1dvh;field-sizing:d;&e{}}}";
  assert.deepEqual(found(styles, STYLE), [
    "field-sizing",
    "container",
    "user-invalid",
    "color-mix",
    "dvh",
    "&",
  ]);
});

test("the site uses none of it", () => {
  const used = readdirSync("target/web/assets").flatMap((name) => {
    const text = readFileSync(`target/web/assets/${name}`, "utf8");
    // The editor is Python's, which needs a later browser.
    if (name.startsWith("CodeEditor") || name.endsWith(".wasm")) return [];
    const names = name.endsWith(".css")
      ? found(unguarded(text), STYLE)
      : [
          ...found(text, SCRIPT),
          ...found(unguarded(stylesIn(text)), STYLE),
          ...(text.match(/oklch|color-mix(?=\(in \w+,\$)/g) ?? []),
        ];
    return names.map((feature) => [feature, name]);
  });
  assert.deepEqual(
    used
      .filter(([feature]) => !HARMLESS[feature])
      .map(String)
      .filter((each, at, all) => all.indexOf(each) === at),
    [],
  );
  assert.deepEqual(
    Object.keys(HARMLESS).filter((feature) => !used.some(([own]) => own === feature)),
    [],
  );
});
