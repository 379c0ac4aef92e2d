import assert from "node:assert/strict";
import { appTest, THREE_DISCS } from "./support/app.js";

/** Notes the pitch of every oscillator that the page starts. */
function listen(app) {
  return app.run(() => {
    window.heard = [];
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      heard.push(Math.round(this.frequency.value));
      start.call(this, at);
    };
  });
}

appTest("lifts are pitched by size, each event has its sound, and mute ends them", async (app) => {
  await listen(app);
  const hear = async (keys, words, where = ".message") => {
    await app.keys(keys);
    await app.sees(where, words);
    return app.run(() => heard.splice(0));
  };
  assert.deepEqual(await hear("1", /^Now press a peg/), [1047]);
  assert.equal((await hear("3", "Disc 1, A to C."))[0], 523);
  assert.deepEqual(await hear("1", "Lifted disc 2."), [880]);
  assert.deepEqual(await hear("3", /^Disc 2 is too big/), [196, 147]);
  assert.deepEqual(await hear("m2", "Disc 2, A to B."), []);
  const win = await hear("m3213212313", /^Solved/, ".summary");
  assert.deepEqual(win.slice(-4), [523, 659, 784, 1047]);
});

appTest(
  "a machine with no audio plays on in silence",
  async (app) => {
    await app.keys(THREE_DISCS);
    await app.wins(7);
  },
  { GST_PLUGIN_SYSTEM_PATH_1_0: "" },
);
