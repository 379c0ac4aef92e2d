import type { Event, View } from "../host";
import { text } from "../text";

function news(event: Event, view: View): string {
  const say = text.events;
  switch (event.type) {
    case "lifted":
      return say.lifted(event.disc);
    case "putBack":
      return say.putBack(event.disc, event.peg);
    case "moved":
      return say.moved[event.cause](event.step);
    case "refused":
      return say.refused(event.why, view);
    case "hinted":
      return say.hinted(event.step);
    case "slipped":
      return text.review.coach(event.slip, view.moves);
    case "reviewing":
      return text.review.working;
    case "jumped":
      return say.jumped(event.last, view);
    case "solved":
      return say.solved(event.outcome);
    case "started":
    case "restored":
    case "playing":
    case "paused":
    case "stopped":
      return say[event.type](view);
    case "soundSwitched":
      return say.sound(event.on);
    case "transferred":
      return text.data.transfer(event.transfer);
    case "advanced":
      return say.progress(view.moves);
    default:
      return say[event.type];
  }
}

function detail(event: Event, view: View): string[] {
  if (event.type === "lifted" && view.held) return [text.more.targets(view.held)];
  if (event.type !== "moved" || view.playback === "playing" || view.lesson) return [];
  const { to } = event.step;
  const under = view.pegs.find(({ peg }) => peg === to)?.discs.at(-2);
  return [text.more.landing(to, under), text.more.count(view)];
}

/** An event in words, with the news first. */
export function narrate(event: Event, view: View): string {
  return [news(event, view), ...(view.settings.wording === "full" ? detail(event, view) : [])].join(
    " ",
  );
}

/** What there is to say before anything has happened. */
export function greeting(view: View): string {
  if (view.deadEnd) return text.events.deadEnd;
  return view.moves > 0 ? text.events.resumed(view) : text.play.instruction(view);
}
