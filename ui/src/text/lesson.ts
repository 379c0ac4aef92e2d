/** The words for what a lesson's method is doing. */
import type { LessonView, Line, Move, Peg, Plan, StackFrame } from "../host";
import { allOf, number, sentences } from "./format";
import { t } from "./learn";

function discs(top: number, base: number): string {
  return t("why-discs", { top, base, count: base - top + 1 });
}

function range(top: number, base: number): string {
  return top === base ? number(top) : `${number(top)}–${number(base)}`;
}

const isStage = (line: Line | undefined) => line === "park" || line === "carry" || line === "fetch";

/** In Reve's puzzle, which part of the innermost Frame–Stewart split a move belongs to. */
function split(stack: StackFrame[]) {
  const depth = stack.findLastIndex(({ line }) => isStage(line));
  const [stage, part] = [stack[depth]?.line, stack[depth + 1]];
  return isStage(stage) && part
    ? ({ stage, part: discs(part.top, part.base), partFrom: part.from, partTo: part.to } as const)
    : ({ stage: "none", part: "", partFrom: "", partTo: "" } as const);
}

function recursion(stack: StackFrame[], last: Move | null): string | undefined {
  const [call, caller] = [stack.at(-1), stack.at(-2)];
  if (!call) return undefined;
  if (!last) {
    const task = { ...call, discs: discs(call.top, call.base) };
    if (!caller) return t("why-first-call", task);
    const callerDiscs = discs(caller.top, caller.base);
    return t("why-new-call", {
      ...task,
      callerDiscs,
      callerFrom: caller.from,
      callerTo: caller.to,
    });
  }
  switch (call.line) {
    case "cross":
      return t("why-cross", { ...last, ...split(stack), rest: discs(call.top, call.base - 1) });
    case "halfway":
      return t("why-halfway", { ...last, goal: call.to });
    case "onward":
      return t("why-onward", { ...last, start: call.from });
    default:
      return t("why-lone", { ...last, ...split(stack) });
  }
}

/** The way that disc 1 goes round, as a message takes it. */
export function round([first, second, third]: [Peg, Peg, Peg]) {
  return { first, second, third };
}

/** One sentence on why the last move was made, in the terms of the method. */
function why({ working, last, made }: LessonView): string | undefined {
  switch (working.type) {
    case "recursive":
      return recursion(working.stack, last);
    case "parity":
      if (!last) return t("why-parity-start", { ...round(working.circuit), odd: working.odd });
      return last.disc === 1 ? t("why-parity-odd-move", last) : t("why-parity-even-move", last);
    case "pairs": {
      const pair = allOf(working.pairs[working.current ?? 0] ?? []);
      return last ? t("why-pairs", { ...last, pair }) : t("why-pairs-start", { pair });
    }
    case "binary":
      return last ? t("why-binary", { ...last, made: BigInt(made) }) : t("why-binary-start");
    case "search":
      return last ? t("why-search", last) : t("why-search-start");
  }
}

export function explanation(lesson: LessonView): string {
  const { guess, made, total } = lesson;
  return sentences(
    guess && (guess.agreed ? t("lesson-guess-right") : t("lesson-guess-wrong", guess.step)),
    why(lesson),
    made === total && t("lesson-last-move"),
  );
}

/** "Move 3 of 7" */
export function placeIn({ made, total }: LessonView): string {
  return t("lesson-place", { made: BigInt(made), total: BigInt(total) });
}

export function callAsCode({ top, base, from, to, via }: StackFrame, plan: Plan): string {
  if (plan !== "frameStewart") return t("stack-call-tower", { base, from, to, via: via ?? "" });
  const call = { discs: range(top, base), from, to };
  return top > 1 ? t("stack-call-three", call) : t("stack-call-four", call);
}

export function callAloud(call: StackFrame): string {
  return t("stack-call-aloud", { ...call, count: call.base - call.top + 1 });
}

export function callDoing({ line, top, base }: StackFrame): string {
  return t("stack-doing", { line, base, rest: range(top, base - 1) });
}

export function bitsAloud(digits: string, disc?: number): string {
  const bits = [...digits].join(" ");
  return disc ? t("binary-marked", { bits, disc }) : bits;
}
