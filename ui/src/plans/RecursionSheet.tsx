import type { JSX } from "preact";
import { t } from "../text";
import { Question } from "./Question";

const BLANKS = `def tower(n, src, dst, via):
    if n == ____: return
    tower(n - 1, ______, ______, ______)
    move(n, ______, ______)
    tower(n - 1, ______, ______, ______)`;

const FILLED = `def tower(n, src, dst, via):
    if n == 0: return
    tower(n - 1, src, via, dst)
    move(n, src, dst)
    tower(n - 1, via, dst, src)`;

const TRACE = `move(1, "A", "B")
move(2, "A", "C")
move(1, "B", "C")`;

function Code({ text }: { text: string }): JSX.Element {
  return (
    <pre dir="ltr" translate={false}>
      {text}
    </pre>
  );
}

export function RecursionSheet({ isKey }: { isKey: boolean }): JSX.Element {
  const asks = (question: "steps" | "fill" | "trace" | "stop" | "count"): string =>
    t("sheet-recursion", { question });
  const answer = (question: "steps" | "stop" | "count"): string | false =>
    isKey && t("sheet-recursion-key", { question });
  return (
    <>
      <p>{t("sheet-rules")}</p>
      <ol>
        <Question asks={asks("steps")} lines={3} answer={answer("steps")} />
        <Question asks={asks("fill")} answer={isKey && <Code text={FILLED} />}>
          {!isKey && <Code text={BLANKS} />}
        </Question>
        <Question asks={asks("trace")} lines={2} answer={isKey && <Code text={TRACE} />}>
          <Code text={'tower(2, "A", "C", "B")'} />
        </Question>
        <Question asks={asks("stop")} lines={2} answer={answer("stop")} />
        <Question asks={asks("count")} lines={2} answer={answer("count")} />
      </ol>
    </>
  );
}
