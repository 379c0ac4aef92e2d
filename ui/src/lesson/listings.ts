/** The recursion as it is shown, and as a whole program. */
import type { CodeLanguage, Line, Plan, StackFrame } from "../host";
import { t } from "../text";

type RealLanguage = Exclude<CodeLanguage, "pseudocode">;
export type Source = { plan: Plan; language: CodeLanguage; fromZero: boolean };

/** A line of a listing, and the steps of a call that light it. */
type Row = { code: string; steps: Line[] };

/** The steps of each line of a listing, in order. */
const INDENTED = "enter test lone stop clear cross restack,return";
const CURLY = "enter test lone stop - clear cross restack return";
const RESTRICTED = "enter test clear cross,lone restack - aside halfway back onward finish return";
const SPLIT = "enter test,lone,stop - park carry fetch,return";
const THREE_PEGS = "enter test,lone,stop clear cross restack,return";

const python = (base: number): string => `def tower(n, src, dst, via):
    if n == ${base}:
        move(1, src, dst)
        return
    tower(n - 1, src, via, dst)
    move(n, src, dst)
    tower(n - 1, via, dst, src)`;

const curly = (head: string, test: string): string => `${head} {
  if (${test}) {
    move(1, src, dst);
    return;
  }
  tower(n - 1, src, via, dst);
  move(n, src, dst);
  tower(n - 1, via, dst, src);
}`;

const TYPED = "void tower(int n, char src, char dst, char via)";

const CLASSIC: Record<CodeLanguage, (base: number) => [code: string, steps: string]> = {
  pseudocode: (base) => [t("code-classic", { base }), INDENTED],
  python: (base) => [python(base), INDENTED],
  java: (base) => [curly(`static ${TYPED}`, `n == ${base}`), CURLY],
  c: (base) => [curly(TYPED, `n == ${base}`), CURLY],
  javascript: (base) => [curly("function tower(n, src, dst, via)", `n === ${base}`), CURLY],
};

function rows(code: string, steps: string): Row[] {
  const each = steps.split(" ").map((names) => names.split(",") as Line[]);
  return code.split("\n").map((code, index) => ({ code, steps: each[index] ?? [] }));
}

export function listing({ plan, language, fromZero }: Source): Row[] {
  if (plan === "restricted") return rows(t("code-restricted"), RESTRICTED);
  if (plan === "frameStewart") return rows(t("code-frame-stewart"), `${SPLIT} ${THREE_PEGS}`);
  const all = rows(...CLASSIC[language](fromZero ? 0 : 1));
  return all.filter(({ steps }) => !(fromZero && steps.includes("lone")));
}

/** Pseudocode is in the reader's language, and runs the same way. */
export const isPseudocode = ({ plan, language }: Source): boolean =>
  plan !== "classic" || language === "pseudocode";

/** The number of the line that a call is at. */
export function lineOf({ line, top }: StackFrame, rows: Row[]): number {
  const isAt = ({ steps }: Row): boolean => steps.includes(line);
  // Frame–Stewart lists a second procedure, for the discs that are not the smallest.
  return 1 + (top === 1 ? rows.findIndex(isAt) : rows.findLastIndex(isAt));
}

const indented = (code: string): string => code.replace(/^(?=.)/gm, "  ");

const PROGRAMS: Record<RealLanguage, (tower: string, call: string) => string> = {
  python: (tower, call) => `def move(disc, src, dst):
    print(f"Move disc {disc} from {src} to {dst}")


${tower}


${call}
`,
  java: (tower, call) => `class Hanoi {
  static void move(int disc, char src, char dst) {
    System.out.println("Move disc " + disc + " from " + src + " to " + dst);
  }

${indented(tower)}

  public static void main(String[] args) {
    ${call};
  }
}
`,
  c: (tower, call) => `#include <stdio.h>

void move(int disc, char src, char dst) {
  printf("Move disc %d from %c to %c\\n", disc, src, dst);
}

${tower}

int main(void) {
  ${call};
  return 0;
}
`,
  javascript: (tower, call) => `function move(disc, src, dst) {
  console.log(\`Move disc \${disc} from \${src} to \${dst}\`);
}

${tower}

${call};
`,
};

/** A program that makes the lesson's first call, and prints each move. */
export function program(language: RealLanguage, fromZero: boolean, first: StackFrame): string {
  const tower = listing({ plan: "classic", language, fromZero }).map(({ code }) => code);
  const { base, from, to, via } = first;
  return PROGRAMS[language](tower.join("\n"), `tower(${base}, '${from}', '${to}', '${via}')`);
}
