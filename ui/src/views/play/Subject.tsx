import { X } from "lucide-preact";
import type { JSX } from "preact";
import { view } from "../../game";
import { type Intent, send } from "../../host";
import { text } from "../../text";
import { Button } from "../parts/Button";
import { Stepper } from "../parts/Stepper";

const CLASSIC: Intent = { type: "chooseRules", rules: { pegs: 3, forbidden: [] } };

/** The tower's size, or else the name of what is on the board instead, with the way out of it. */
export function Subject(): JSX.Element {
  const { title, assist, discs, difficulty, canAddDisc, canRemoveDisc } = view.value;
  const practice = assist === "practice";
  if (title.type === "tower" && !practice) {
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
        {practice ? text.play.assist.practice : text.puzzles.title(title)}{" "}
        <small>{text.play.discs(discs)}</small>
      </span>
      <Button
        look="bare"
        icon={X}
        label={practice ? text.play.endPractice : text.puzzles.leave}
        onPress={() => send(practice ? { type: "endPractice" } : CLASSIC)}
      />
    </div>
  );
}
