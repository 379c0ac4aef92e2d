import type { ComponentChildren, JSX } from "preact";

type Props = {
  asks: string;
  lines?: number;
  answer?: ComponentChildren;
  children?: ComponentChildren;
};

/** With its answer, or else with lines to write on. */
export function Question({ asks, lines = 0, answer, children }: Props): JSX.Element {
  return (
    <li>
      <p>{asks}</p>
      {children}
      {answer ? (
        <div class="key">{answer}</div>
      ) : (
        Array.from({ length: lines }, (_, at) => <div key={at} class="writing-line" />)
      )}
    </li>
  );
}
