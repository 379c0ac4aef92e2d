import assert from "node:assert/strict";
import { appTest, eventually, THREE_DISCS } from "./support/app.js";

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
  const hear = async (keys, message) => {
    await app.keys(keys);
    await app.says(message);
    return app.run(() => heard.splice(0));
  };
  assert.deepEqual(await hear("1", "Lifted disc 1."), [1047]);
  assert.equal((await hear("3", "Disc 1, A to C."))[0], 523);
  assert.deepEqual(await hear("1", "Lifted disc 2."), [880]);
  assert.deepEqual(await hear("3", /^Disc 2 cannot/), [196, 147]);
  assert.deepEqual(await hear("m2", "Disc 2, A to B."), []);
  assert.deepEqual((await hear("m3213212313", /^Solved/)).slice(-4), [523, 659, 784, 1047]);
});

appTest(
  "a machine with no audio plays on in silence",
  async (app) => {
    await app.keys(THREE_DISCS);
    await eventually(() => app.text("dialog h2"), "Solved in 7 moves");
  },
  { GST_PLUGIN_SYSTEM_PATH_1_0: "" },
);
