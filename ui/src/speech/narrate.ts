import type { Event, Frame, View } from "../host";
import { beatMs } from "../pace";
import { text } from "../text";

/** Auto-solve's moves are told one by one only while there is time to read them. */
const READABLE_MS = 500;

function sentence(event: Event, view: View): string | undefined {
  const say = text.events;
  switch (event.type) {
    case "lifted":
      return say.lifted(event.disc);
    case "putBack":
      return say.putBack(event.disc, event.peg);
    case "moved":
      if (view.playback === "playing" && beatMs(view) < READABLE_MS) return say.playing;
      return say.moved[event.cause](event.step);
    case "refused":
      return say.refused(event.why, view);
    case "hinted":
      return say.hinted(event.step);
    case "jumped":
      return say.jumped(view.moves, view.historyLength);
    case "solved":
      return say.solved(event.outcome);
    case "started":
      return say.started(view);
    case "restored":
      return say.restored(view);
    case "soundSwitched":
      return say.sound(event.on);
    case "transferred":
      return text.data.transfer(event.transfer);
    case "advanced":
      return say.playing;
    default:
      return say[event.type];
  }
}

/** A frame's news is its last event: what came before it only cleared the way. */
export function narrate({ events, view }: Frame): string | undefined {
  const event = events.at(-1);
  return event && sentence(event, view);
}
