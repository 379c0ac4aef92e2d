import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import "./Button.css";

type Props = {
  label: string;
  onPress: () => void;
  /** What to do, in place of another press, for as long as Enter is held down. */
  onRepeat?: () => void;
  icon?: LucideIcon;
  /** "bare" and "icon" show no words, and "compact" shows them only where there is room. */
  look?: "plain" | "primary" | "quiet" | "link" | "compact" | "icon" | "bare";
  disabled?: boolean;
  autofocus?: boolean;
  "aria-label"?: string;
  "aria-describedby"?: string;
  "aria-pressed"?: boolean;
  "aria-expanded"?: boolean;
};

export function Button(props: Props): JSX.Element {
  const { label, onPress, onRepeat, icon: Icon, look = "plain", disabled, ...rest } = props;
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!onRepeat || !event.repeat || event.key !== "Enter") return;
    event.preventDefault();
    onRepeat();
  };
  return (
    <button
      type="button"
      class={`button ${look}`}
      title={look === "bare" || look === "icon" ? label : undefined}
      // A truly disabled button would drop the focus when it ran out of things to do.
      aria-disabled={disabled}
      onClick={() => disabled || onPress()}
      onKeyDown={onKeyDown}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      <span class="label">{label}</span>
    </button>
  );
}
