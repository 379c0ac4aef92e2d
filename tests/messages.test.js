import assert from "node:assert/strict";
import { test } from "node:test";
import { checkMessages } from "../scripts/lib/messages.js";

const faults = (parts, code) => checkMessages(parts, code).faults;

test("a message counts as used only where it is formatted", () => {
  const app = "one = One\ntwo = Two\n";
  assert.deepEqual(faults({ app }, 't("one"); t(\n  "two",\n)'), []);
  assert.deepEqual(faults({ app }, 't("one"); split("two")'), [
    'app.ftl: two is unused: there is no t("two")',
  ]);
});

test("a message that is broken, defined twice or made of others is a fault", () => {
  const parts = { app: "one = One\ntwo = { $open\n", map: "one = Again\nthree = { one } more\n" };
  assert.deepEqual(faults(parts, 't("one"); t("three")'), [
    'app.ftl: cannot read "two = { $open"',
    "map.ftl: one is defined twice",
    "map.ftl: three is not a whole message",
  ]);
});

test("every argument gets a type, which a selector narrows", () => {
  const app = `plain = Plain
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
  const { types } = checkMessages({ app }, "");
  for (const expected of [
    '"plain": { part: "app"; args: [] }',
    "count: (number | bigint) &",
    'mode: ("fast" | "other") &',
    "deep: (string | number | bigint",
    "on: (true | false) &",
  ]) {
    assert.ok(types.includes(expected), `${expected} is not in ${types}`);
  }
});
