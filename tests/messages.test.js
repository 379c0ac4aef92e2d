import assert from "node:assert/strict";
import { test } from "node:test";
import { checkMessages } from "../scripts/lib/messages.js";

const faults = (en, code) => checkMessages({ en }, code).faults;

/** The faults in a translation of one file. */
function translated(tag, english, translation) {
  const { faults } = checkMessages({ en: { app: english }, [tag]: { app: translation } }, "");
  const prefix = `${tag}/app: `;
  return faults.flatMap((fault) => (fault.startsWith(prefix) ? fault.slice(prefix.length) : []));
}

const select = (name, ...keys) => {
  const variants = keys.map(
    (key, at) => `${at === keys.length - 1 ? "*" : " "}[${key}] { $${name} }`,
  );
  return `it = { $${name} ->\n  ${variants.join("\n  ")}\n}\n`;
};

test("a message counts as used only where it is formatted", () => {
  const app = "one = One\ntwo = Two\n";
  assert.deepEqual(faults({ app }, 't("one"); t(\n  "two",\n)'), []);
  assert.deepEqual(faults({ app }, 't("one"); split("two")'), [
    'en/app: two is unused: there is no t("two")',
  ]);
});

test("a message that is broken, defined twice or made of others is a fault", () => {
  const files = { app: "one = One\ntwo = { $open\n", map: "one = Again\nthree = { one } more\n" };
  assert.deepEqual(faults(files, 't("one"); t("three")'), [
    'en/app: cannot read "two = { $open"',
    "en/map: one is defined twice",
    "en/map: three is not a whole message",
  ]);
});

test("a translation has the same messages, arguments, cases and lines of code", () => {
  assert.deepEqual(translated("de", "a = A\nb = B\n", "a = A\nc = C\n"), [
    "b is missing",
    "c is not in English",
  ]);
  assert.deepEqual(translated("de", "it = { $disc }\n", "it = { $scheibe }\n"), [
    "it has $scheibe, which English has not",
    "it lacks $disc",
  ]);
  assert.deepEqual(
    translated("de", select("way", "touch", "keys"), select("way", "tippen", "keys")),
    ["it lacks the case [touch] of $way", "it has the case [tippen], which English has not"],
  );
  assert.deepEqual(translated("de", "code-classic =\n a\n b\n", "code-classic = a b\n"), [
    "code-classic must have 2 lines",
  ]);
});

test("a count has every plural form of its language, and no other", () => {
  const english = select("n", "one", "other");
  for (const [tag, translation, expected] of [
    ["ru", select("n", "one", "few", "many", "other"), []],
    ["ru", select("n", "one", "many", "other"), ["it lacks the form [few] of $n"]],
    ["ru", select("n", "1", "few", "many", "other"), ["it lacks the form [one] of $n"]],
    ["fr", english, ["it lacks the form [many] of $n"]],
    ["ar", select("n", "0", "1", "2", "few", "many", "other"), []],
    ["de", "it = { $n }\n", ["it lacks the form [one] of $n"]],
    ["vi", "it = { $n }\n", []],
    ["vi", english, ["it has [one], which is no form in this language"]],
  ]) {
    assert.deepEqual(translated(tag, english, translation), expected, translation);
  }
});

test("every argument gets a type, which a selector in any language narrows", () => {
  const app = `plain = Plain
bare = { $n }
chosen = { $count ->
    [0] { $mode ->
        [fast] { NUMBER($deep) }
       *[other] Other
    }
   *[other] { $on ->
        [true] On
       *[false] Off
    }
}
`;
  const de = { app: select("n", "one", "other").replace("it", "bare") };
  const { types } = checkMessages({ en: { app }, de }, "");
  const any = "(string | number | bigint | boolean)";
  for (const expected of [
    '"plain": []',
    `n: ${any} & (number | bigint)`,
    `count: ${any} & (number | bigint)`,
    `mode: ${any} & ("fast" | "other")`,
    `deep: ${any};`,
    `on: ${any} & (true | false)`,
  ]) {
    assert.ok(types.includes(expected), `${expected} is not in ${types}`);
  }
});
