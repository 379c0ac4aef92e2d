import { Minus, Plus } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { t } from "../text";
import { Button } from "./Button";
import "./Stepper.css";

type Props = {
  canRemove: boolean;
  canAdd: boolean;
  onStep: (by: -1 | 1) => void;
  children: ComponentChildren;
};

/** A disc count between its two buttons. */
export function Stepper({ canRemove, canAdd, onStep, children }: Props): JSX.Element {
  return (
    <div class="stepper">
      <Button
        look="bare"
        icon={Minus}
        label={t("play-fewer-discs")}
        disabled={!canRemove}
        onPress={() => onStep(-1)}
      />
      <span>{children}</span>
      <Button
        look="bare"
        icon={Plus}
        label={t("play-more-discs")}
        disabled={!canAdd}
        onPress={() => onStep(1)}
      />
    </div>
  );
}
