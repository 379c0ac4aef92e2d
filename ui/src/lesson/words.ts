/** The words for what a lesson's method is doing. */
import type { LessonView, Line, Peg, StackFrame, Working } from "../host";
import { t } from "../text";
import { allOf, number, sentences } from "../text/format";
import { isPseudocode, lineOf, listing, type Source } from "./listings";

export type Recursive = Extract<Working, { type: "recursive" }>;

function discs(top: number, base: number): string {
  return t("why-discs", { top, base, count: base - top + 1 });
}

export function range(top: number, base: number): string {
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

const task = (call: StackFrame) => ({ ...call, discs: discs(call.top, call.base) });

export const isReturn = ({ line }: StackFrame): boolean => line === "stop" || line === "return";

/** What a line that moves no disc does. */
function betweenMoves(source: Source, call: StackFrame, caller?: StackFrame): string {
  if (isReturn(call)) {
    if (!caller) return t("why-last-return", task(call));
    const line = lineOf(caller, listing(source));
    return call.base === 0
      ? t("why-empty-return", { line })
      : t("why-return", { ...task(call), line });
  }
  if (call.line === "test") {
    if (source.plan === "restricted") return t("why-test-allowed", call);
    const count = call.base - call.top + 1;
    const isBase = count === (source.plan === "classic" && source.fromZero ? 0 : 1);
    return t("why-test", { count, isBase });
  }
  if (call.line !== "enter") return t("why-calling", task(call));
  if (!caller) return t("why-first-call", task(call));
  const { discs: callerDiscs, from: callerFrom, to: callerTo } = task(caller);
  return t("why-new-call", { ...task(call), callerDiscs, callerFrom, callerTo });
}

function recursion(lesson: LessonView, { stack, plan }: Recursive): string | undefined {
  const [call, caller, { last }] = [stack.at(-1), stack.at(-2), lesson];
  if (!call) return undefined;
  if (!last) return betweenMoves({ ...lesson, plan }, call, caller);
  switch (call.line) {
    case "cross":
      if (call.top === call.base) return t("why-unhindered", last);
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
function why(lesson: LessonView): string | undefined {
  const { working, last, made } = lesson;
  switch (working.type) {
    case "recursive":
      return recursion(lesson, working);
    case "parity":
      if (!last) return t("why-parity-start", { ...round(working.circuit), odd: working.odd });
      return last.disc === 1 ? t("why-parity-odd-move", last) : t("why-parity-even-move", last);
    case "pairs": {
      const pair = allOf(last ? [last.from, last.to].sort() : working.pairs[0]);
      return last ? t("why-pairs", { ...last, pair }) : t("why-pairs-start", { pair });
    }
    case "binary":
      return last ? t("why-binary", { ...last, made: BigInt(made) }) : t("why-binary-start");
    case "search":
      return last ? t("why-search", last) : t("why-search-start");
  }
}

export function explanation(lesson: LessonView): string {
  const { guess, last, made, total } = lesson;
  return sentences(
    guess && (guess.agreed ? t("lesson-guess-right") : t("lesson-guess-wrong", guess.step)),
    why(lesson),
    last && made === total && t("lesson-last-move"),
  );
}

/** "Move 3 of 7" */
export function placeIn({ made, total }: LessonView): string {
  return t("lesson-place", { made: BigInt(made), total: BigInt(total) });
}

/** While predicting, what the method says of the move to come. */
export function clue({ working, score, smallest, made, total }: LessonView): string | undefined {
  if (!score || made === total) return undefined;
  if (smallest !== null) return t("predict-parity", { smallest });
  if (working.type !== "pairs") return undefined;
  return t("predict-pairs", { pair: allOf(working.pairs[working.current ?? 0] ?? []) });
}

export function callAsCode(call: StackFrame, source: Source): string {
  const { top, base, from, to, via } = call;
  if (source.plan === "frameStewart") {
    const part = { discs: range(top, base), from, to };
    return top > 1 ? t("stack-call-three", part) : t("stack-call-four", part);
  }
  return isPseudocode(source)
    ? t("stack-call-tower", { base, from, to, via: via ?? "" })
    : `tower(${base}, ${from}, ${to}, ${via})`;
}

export function callAloud(call: StackFrame): string {
  return t("stack-call-aloud", { ...call, count: call.base - call.top + 1 });
}

export function bitsAloud(digits: string, disc?: number): string {
  const bits = [...digits].join(" ");
  return disc ? t("binary-marked", { bits, disc }) : bits;
}
