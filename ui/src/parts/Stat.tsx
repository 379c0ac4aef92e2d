import type { ComponentChildren, JSX } from "preact";
import "./Stat.css";

type Props = { label: string; name?: string; children: ComponentChildren };

/** A labelled figure, for a `<dl class="stats">`. */
export function Stat({ label, name, children }: Props): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd data-stat={name}>{children}</dd>
    </div>
  );
}
