import { useSignal } from "@preact/signals";
import { History, X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { wide } from "../../appearance";
import { elapsedMs, view } from "../../game";
import { type ClockView, change, send } from "../../host";
import { text } from "../../text";
import { clock } from "../../text/format";
import { openDialog } from "../navigation";
import { Button } from "../parts/Button";
import { Stat } from "../parts/Stat";
import { Stepper } from "../parts/Stepper";
import { RulesButton } from "./RulesButton";

/** Wakes only when the second changes. */
function Clock(reading: ClockView): JSX.Element {
  const shown = useSignal(clock(reading.elapsedMs));
  useLayoutEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const tick = (): void => {
      shown.value = clock(elapsedMs());
      if (reading.running) timer = setTimeout(tick, 1001 - (elapsedMs() % 1000));
    };
    tick();
    return () => clearTimeout(timer);
  }, [reading.elapsedMs, reading.running]);
  return <>{shown}</>;
}

/** The tower's size, or else the puzzle's name and the way back to the tower. */
function Size(): JSX.Element {
  const { title, discs, difficulty, canAddDisc, canRemoveDisc } = view.value;
  if (title.type === "tower") {
    return (
      <Stepper
        canRemove={canRemoveDisc}
        canAdd={canAddDisc}
        onStep={(by) => send({ type: by < 0 ? "fewerDiscs" : "moreDiscs" })}
      >
        {text.play.discs(discs)} <small>{text.app.difficulty[difficulty]}</small>
      </Stepper>
    );
  }
  return (
    <div class="stepper">
      <span class="name">
        {text.puzzles.title(title)} <small>{text.play.discs(discs)}</small>
      </span>
      <Button
        look="bare"
        icon={X}
        label={text.puzzles.leave}
        onPress={() => send({ type: "chooseRules", rules: { pegs: 3, forbidden: [] } })}
      />
    </div>
  );
}

export function TopBar(): JSX.Element {
  const { assist, settings, ...game } = view.value;
  const words = text.play;
  const badge = assist === "none" ? settings.coach && words.coach : words.assist[assist];
  return (
    <div class="top-bar">
      <div class="puzzle">
        <RulesButton />
        <Size />
      </div>
      {badge && <span class="badge">{badge}</span>}
      <dl class="stats">
        <Stat label={words.moves} name="moves">
          {game.moves}
        </Stat>
        <Stat label={words.par} name="par">
          {game.par}
        </Stat>
        <Stat label={words.time} name="time">
          <Clock {...game.clock} />
        </Stat>
      </dl>
      <Button
        look="icon"
        icon={History}
        label={text.history.title}
        aria-expanded={wide.value ? settings.panel : undefined}
        onPress={() => (wide.value ? change({ panel: !settings.panel }) : openDialog("history"))}
      />
    </div>
  );
}
