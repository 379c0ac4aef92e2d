import { X } from "lucide-preact";
import type { JSX } from "preact";
import { type PlayView, send } from "../host";
import { board, view } from "../host/game";
import { Button } from "../parts/Button";
import { Stepper } from "../parts/Stepper";
import { t } from "../text";
import { titleName } from "../text/names";

/** The tower's size, or else the name of what is on the board instead, with the way out of it. */
export function Subject({ assist, canAddDisc, canRemoveDisc }: PlayView): JSX.Element {
  const [{ title }, { discs, difficulty }] = [view.value, board.value];
  const practice = assist === "practice";
  if (title.type === "tower" && !practice) {
    return (
      <Stepper
        canRemove={canRemoveDisc}
        canAdd={canAddDisc}
        onStep={(by) => send({ play: { type: by < 0 ? "fewerDiscs" : "moreDiscs" } })}
      >
        {t("disc-count", { discs })} <small>{t("difficulty", { difficulty })}</small>
      </Stepper>
    );
  }
  return (
    <div class="stepper">
      <span class="name">
        {practice ? t("play-practice") : titleName(title)}{" "}
        <small>{t("disc-count", { discs })}</small>
      </span>
      <Button
        look="bare"
        icon={X}
        label={practice ? t("play-end-practice") : t("play-leave-puzzle")}
        onPress={() => send({ play: { type: practice ? "endPractice" : "backToTower" } })}
      />
    </div>
  );
}
