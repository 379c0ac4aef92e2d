import assert from "node:assert/strict";
import { Key } from "selenium-webdriver";
import { appTest, eventually, THREE_DISCS } from "./support/app.js";

const targets = (app) =>
  app.run(() => [...document.querySelectorAll(".peg.target")].map((peg) => peg.dataset.peg));

appTest("the first launch shows three discs, with the board focused", async (app) => {
  await app.shows("AAA");
  await app.says(/^Drag the discs to C.*\nA disc never goes on a smaller one\.$/);
  const focused = await app.driver.switchTo().activeElement();
  assert.equal(await focused.getAccessibleName(), "Peg A, 3 discs, top disc 1");
  assert.equal(await app.count("dialog"), 0);
  assert.equal(await app.text("[data-peg=C] ~ .peg-label"), "C · Goal");
});

appTest("the game is solved by drag, by tap and by keys", async (app) => {
  const solution = "AC AB CB AC BA BC AC";
  const ways = [
    async () => {
      for (const [from, to] of solution.split(" ")) await app.drag(from, to);
    },
    () => app.tap(solution),
    () => app.keys(THREE_DISCS),
  ];
  for (const solve of ways) {
    await solve();
    await app.wins(7);
    await app.shows("CCC");
    await app.press("Play again");
    await app.shows("AAA");
  }
});

appTest("taps, keys, arrows, drags and buttons mix", async (app) => {
  await app.tap("A");
  await app.shows("aAA");
  assert.deepEqual(await targets(app), ["B", "C"]);
  await app.keys("c", Key.ENTER);
  await app.shows("CaA");
  assert.deepEqual(await targets(app), ["B"]);
  await app.keys(Key.ARROW_RIGHT, Key.SPACE);
  await app.shows("CBA");
  await app.keys("1");
  await app.drag("C", "B");
  await app.shows("BBA");
  await app.press("Undo");
  await app.keys("3", Key.ESCAPE, "33", "31");
  await app.shows("ABA");
  await app.moves(3);
});

appTest("32 keys sent at once make 16 moves", async (app) => {
  await app.keys("1221".repeat(8));
  await app.moves(16);
  await app.shows("AAA");
});

appTest(
  "a refusal shakes and says why; a tap keeps the disc and a drag sends it home",
  async (app) => {
    await app.keys("2");
    await app.says("Peg B is empty.");
    await app.run(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (frames, timing) {
        if (frames.translate) window.shaken = this.dataset.disc;
        return animate.call(this, frames, timing);
      };
    });
    await app.tap("AC AC");
    await app.says("Disc 2 is too big to go on disc 1. Still holding disc 2.");
    assert.equal(await app.run(() => window.shaken), "2");
    await app.shows("CaA");
    await app.drag("A", "C");
    await app.says("Disc 2 is too big to go on disc 1.");
    await app.shows("CAA");
    await app.moves(1);
  },
);

appTest("a drag that ends badly is harmless", async (app) => {
  const fire = (type, init) =>
    app.run(
      (type, init) => {
        const event = new PointerEvent(type, { bubbles: true, ...init });
        document.querySelector("[data-peg=C]").dispatchEvent(event);
      },
      type,
      init,
    );
  await app.run(() =>
    addEventListener("pointerdown", (event) => (window.mouse ??= event.pointerId)),
  );

  await app.hold("A", "[title=Settings]");
  await app.find("[data-disc='1'].held");
  await app.release();
  await app.shows("AAA");

  // WebKitWebDriver has only a mouse, so the second finger and the cancelling are synthesised.
  await app.hold("A", "[data-peg=B]");
  await fire("pointerdown", { pointerId: 99 });
  await fire("pointerup", { pointerId: 99 });
  await app.find("[data-disc='1'].held");
  await fire("pointercancel", { pointerId: await app.run(() => window.mouse) });
  await app.shows("AAA");
  await app.release();

  await app.hold("A", "[data-peg=B]");
  await app.run(() => document.querySelector("[title='More discs']").click());
  await app.release();
  await app.shows("AAAA");
  await app.moves(0);
});

appTest("a disc in flight passes through no rod and no disc", async (app) => {
  await app.keys("13");
  await app.shows("CAA");
  await app.run(() => {
    const disc = document.querySelector("[data-disc='1']");
    const box = (element) => element.getBoundingClientRect();
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    const threaded = (a, b) => Math.abs(a.left + a.right - b.left - b.right) < 2;
    const collides = () =>
      [...document.querySelectorAll(".disc")].some(
        (other) => other !== disc && overlap(box(disc), box(other)),
      ) ||
      [...document.querySelectorAll(".rod")].some(
        (rod) => overlap(box(disc), box(rod)) && !threaded(box(disc), box(rod)),
      );
    disc.animate = (frames, timing) => {
      const flight = Element.prototype.animate.call(disc, frames, timing);
      window.samples = Array.from({ length: 100 }, (_, step) => {
        flight.currentTime = (timing.duration * step) / 100;
        return { x: box(disc).x, collides: collides() };
      });
      return flight;
    };
  });
  await app.keys("u");
  const samples = await eventually(() => app.run(() => window.samples));
  assert.ok(new Set(samples.map(({ x }) => x)).size > 10);
  assert.deepEqual(
    samples.filter(({ collides }) => collides),
    [],
  );
});
