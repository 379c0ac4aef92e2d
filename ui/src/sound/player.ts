/** Tells the game's events in sound: pitch gives the disc, and stereo position the peg. */

import type { Event, Peg, View } from "../host";
import { modeOf, onFrame, view } from "../host/game";
import { beatMs, landingMs } from "../host/pace";
import { still } from "../shell/appearance";
import { sleep, sound, wake, wakeByGesture } from "./speaker";
import { clack, error, fanfare, lift, slip } from "./voices";

/** Landings closer than this would merge into a rattle. */
const RATTLE_MS = 110;
const OPEN_AFTER_MS = 300;

let lastLanding = 0;

function pan(peg: Peg, { board: { pegs } }: View): number {
  return 1.5 * (pegs.findIndex((each) => each.peg === peg) / (pegs.length - 1) - 0.5);
}

function land(disc: number, peg: Peg, view: View, delayMs: number): void {
  const now = performance.now();
  if (view.board.playback === "playing" && now - lastLanding < RATTLE_MS) return;
  lastLanding = now;
  sound((out, at) => clack(out, at, disc), still.value ? 0 : delayMs, pan(peg, view));
}

function play(event: Event, view: View): void {
  const raise = (disc: number, peg: Peg): void =>
    sound((out, at) => lift(out, at, disc), 0, pan(peg, view));
  switch (event.type) {
    case "lifted":
      raise(event.disc, event.peg);
      break;
    case "putBack":
      land(event.disc, event.peg, view, landingMs(view, true));
      break;
    case "moved": {
      const { step, cause } = event;
      if (cause === "solver" && beatMs(view) >= 500) raise(step.disc, step.from);
      land(step.disc, step.to, view, landingMs(view, cause === "player"));
      if (modeOf(view, "lesson")?.guess?.agreed === false) sound(slip);
      if (modeOf(view, "climb")?.stage === "solved") sound(fanfare, landingMs(view, true));
      break;
    }
    case "advanced":
      land(event.last.disc, event.last.to, view, 0);
      break;
    case "refused":
    case "deadEnd":
      sound(error);
      break;
    case "slipped":
      sound(slip, landingMs(view, true));
      break;
    case "solved":
      sound(fanfare, landingMs(view, false));
      break;
  }
}

export function playSounds(): void {
  const prepare = (): unknown => view.value.settings.sound && wakeByGesture();
  // Opening the device blocks for 100 ms or more: do it after the first paint and before the first lift.
  let opened = false;
  setTimeout(() => {
    opened = true;
    prepare();
  }, OPEN_AFTER_MS);
  for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, prepare);
  onFrame(({ events, view }) => {
    if (!view.settings.sound || document.hidden) return sleep();
    if (opened) wake();
    for (const event of events) play(event, view);
  });
}
