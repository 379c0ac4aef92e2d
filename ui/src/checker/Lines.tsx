import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type Marking, readText } from "../host";
import { Scroller } from "../parts/Scroller";
import { t } from "../text";
import { faultyLine } from "./words";
import "./Lines.css";

/** More would be slow to lay out. */
const LIMITS = { lines: 500, letters: 300 };

function useLines(source: string | File): string[] {
  const [lines, setLines] = useState<string[]>([]);
  useEffect(() => {
    // A file that has gone since it was checked has no lines to show.
    const text = typeof source === "string" ? source : readText(source).catch(() => "");
    Promise.resolve(text).then((text) => setLines(text ? text.trimEnd().split(/\r\n?|\n/) : []));
  }, [source]);
  return lines;
}

type Props = { source: string | File; marking: Marking };

/** The text around any fault, with the lines that were taken as moves marked. */
export function Lines({ source, marking }: Props): JSX.Element | null {
  const [lines, fault] = [useLines(source), faultyLine(marking)];
  if (lines.length === 0) return null;
  const first = Math.max(
    1,
    Math.min((fault ?? 0) - LIMITS.lines / 2, lines.length + 1 - LIMITS.lines),
  );
  const shown = lines.slice(first - 1, first - 1 + LIMITS.lines);
  const last = first + shown.length - 1;
  const all = marking.type === "marked" ? marking.marked.lines : [];
  const runs = all.filter(([from, to]) => to >= first && from <= last);
  const item = (text: string, index: number): JSX.Element => {
    const line = first + index;
    const isMove = runs.some(([from, to]) => from <= line && line <= to);
    const cut = text.length > LIMITS.letters ? `${text.slice(0, LIMITS.letters)}…` : text;
    return (
      <li key={line} aria-current={line === fault}>
        {isMove && <span class="unseen">{t("checker-taken")} </span>}
        {isMove ? <mark dir="auto">{cut}</mark> : <bdi>{cut}</bdi>}
      </li>
    );
  };
  return (
    <div class="lines">
      <h4>{t("checker-read")}</h4>
      {marking.type === "marked" && <p class="muted">{t("checker-read-marked")}</p>}
      <Scroller label={t("checker-read")} class="lines-box">
        <ol dir="ltr" start={first} style={{ "--digits": String(last).length }}>
          {shown.map(item)}
        </ol>
      </Scroller>
      {shown.length < lines.length && (
        <p class="muted">{t("checker-read-part", { first, last, lines: lines.length })}</p>
      )}
    </div>
  );
}
