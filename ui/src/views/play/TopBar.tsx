import { useSignal } from "@preact/signals";
import { ChevronDown, History, Minus, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { wide } from "../../appearance";
import { view } from "../../game";
import { type ClockView, change, send } from "../../host";
import { text } from "../../text";
import { clock } from "../../text/format";
import { openDialog } from "../navigation";
import { Button } from "../parts/Button";
import { Stat } from "../parts/Stat";

/** Counts on from the game's last reading, waking only when the second changes. */
function Clock({ elapsedMs, running }: ClockView): JSX.Element {
  const shown = useSignal(clock(elapsedMs));
  useLayoutEffect(() => {
    const zero = performance.now() - elapsedMs;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const tick = (ms: number): void => {
      shown.value = clock(ms);
      if (running) timer = setTimeout(() => tick(performance.now() - zero), 1001 - (ms % 1000));
    };
    tick(elapsedMs);
    return () => clearTimeout(timer);
  }, [elapsedMs, running]);
  return <>{shown}</>;
}

export function TopBar(): JSX.Element {
  const { discs, difficulty, canAddDisc, canRemoveDisc, assist, settings, ...game } = view.value;
  const words = text.play;
  return (
    <div class="top-bar">
      <div class="puzzle">
        <button
          type="button"
          class="button"
          aria-haspopup="dialog"
          aria-label={text.rules.button(game.variant.name)}
          onClick={() => openDialog("rules")}
        >
          {text.rules.names[game.variant.name]}
          <ChevronDown aria-hidden />
        </button>
        <div class="stepper">
          <Button
            look="bare"
            icon={Minus}
            label={words.fewerDiscs}
            disabled={!canRemoveDisc}
            onPress={() => send({ type: "fewerDiscs" })}
          />
          <span>
            {words.discs(discs)} <small>{text.app.difficulty[difficulty]}</small>
          </span>
          <Button
            look="bare"
            icon={Plus}
            label={words.moreDiscs}
            disabled={!canAddDisc}
            onPress={() => send({ type: "moreDiscs" })}
          />
        </div>
      </div>
      {assist !== "none" && <span class="badge">{words.helped}</span>}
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
