/** The recursion's code and its stack of calls. */
import type { JSX } from "preact";
import type { LessonView } from "../host";
import { CallStack, type StackedCall } from "../parts/CallStack";
import { Scroller } from "../parts/Scroller";
import { t } from "../text";
import { isPseudocode, lineOf, listing, type Source } from "./listings";
import { callAloud, callAsCode, isReturn, type Recursive } from "./words";
import "./Recursion.css";

type Props = { lesson: LessonView; working: Recursive };

const KEYWORDS = "def, function, static, void, int, char, if, else, return";

const directionOf = (source: Source) => (isPseudocode(source) ? undefined : "ltr");

export function Code({ lesson, working: { plan, stack } }: Props): JSX.Element {
  const source = { ...lesson, plan };
  const rows = listing(source);
  const [lit, waiting] = [stack.at(-1), stack.at(-2)].map((call) => call && lineOf(call, rows));
  const words = `${KEYWORDS}, ${t("code-keywords")}`.replaceAll(", ", "|");
  // Chinese has no spaces between its words. Any other word is taken whole, so no keyword is found in it.
  const pieces = new RegExp(`((?:${words})(?!\\p{Cased})|\\p{Cased}+)`, "u");
  const keywords = new Set(words.split("|"));
  const returning = stack.slice(-1).some(isReturn);
  return (
    <Scroller class="listing" label={t("code-title")}>
      <ol class="code unbulleted" dir={directionOf(source)} translate={false}>
        {rows.map(({ code }, index) => (
          <li
            key={index}
            class={returning && index + 1 === waiting ? "resumed" : undefined}
            aria-current={index + 1 === lit}
          >
            <span>
              {code
                .split(pieces)
                .map((word, at) => (keywords.has(word) ? <b key={at}>{word}</b> : word))}
            </span>
            {index + 1 === lit && <span class="unseen">{t("code-current-line")}</span>}
          </li>
        ))}
      </ol>
    </Scroller>
  );
}

export function Stack({ lesson, working: { plan, stack } }: Props): JSX.Element {
  const source = { ...lesson, plan };
  const rows = listing(source);
  const calls = stack.map((call, depth): StackedCall => {
    const state = isReturn(call) ? "returning" : depth === stack.length - 1 ? "running" : "waiting";
    const note = t("stack-state", { state, line: lineOf(call, rows) });
    return { code: callAsCode(call, source), aloud: callAloud(call), state, note };
  });
  return <CallStack label={t("stack-title")} calls={calls} dir={directionOf(source)} />;
}
