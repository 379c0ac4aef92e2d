/** The panel beside the board, which shows the chosen method at work. */
import type { JSX } from "preact";
import { type LessonView, type Move, study, type Working } from "../../host";
import { allOf } from "../../text/format";
import { t } from "../../text/learn";
import { bitsAloud, round } from "../../text/lesson";
import { Choice } from "../parts/Choice";
import { Recursion } from "./Recursion";

type WorkingOf<Type> = { working: Extract<Working, { type: Type }>; last: Move | null };

/** Where each peg stands on the circle. */
const SPOTS: Record<string, [number, number]> = { A: [-52, 30], B: [0, -60], C: [52, 30] };

function Parity({ working: { circuit, odd }, last }: WorkingOf<"parity">): JSX.Element {
  const current = last && (last.disc === 1 ? 0 : 1);
  return (
    <>
      <svg
        class="circuit"
        viewBox="-85 -85 170 160"
        role="img"
        aria-label={t("parity-circuit", round(circuit))}
      >
        {circuit.map((peg, index) => {
          const [x, y] = SPOTS[peg] ?? [0, 0];
          const turn = (Math.atan2(y, x) * 180) / Math.PI;
          return (
            <g key={peg}>
              <path
                class={last?.disc === 1 && last.from === circuit[index] ? "lit" : undefined}
                transform={`rotate(${turn}) scale(1 ${odd ? -1 : 1})`}
                d="M55 24A60 60 0 0 1-6 60m8-7-8 7 8 6"
              />
              <circle cx={x} cy={y} r="17" />
              <text x={x} y={y}>
                {peg}
              </text>
            </g>
          );
        })}
      </svg>
      <ol class="turns">
        {[t("parity-odd-moves", { ...round(circuit), odd }), t("parity-even-moves")].map(
          (rule, index) => (
            <li key={rule} aria-current={index === current}>
              {rule}
            </li>
          ),
        )}
      </ol>
      <p class="muted">{t("parity-otherwise", { odd })}</p>
    </>
  );
}

function Pairs({ working: { pairs, current, odd } }: WorkingOf<"pairs">): JSX.Element {
  return (
    <>
      <ol class="turns pairs">
        {pairs.map((pair, index) => (
          <li key={pair.join()} aria-current={index === current}>
            {allOf(pair)}
          </li>
        ))}
      </ol>
      <p class="muted">{t("pairs-rule", { odd })}</p>
    </>
  );
}

function Binary({ working, last }: WorkingOf<"binary">): JSX.Element {
  return (
    <>
      {(["binary", "grayBefore", "gray"] as const).map((row) => (
        <div key={row}>
          <h3>{t("binary-row", { row })}</h3>
          <div class="bits" role="img" aria-label={bitsAloud(working[row], last?.disc)}>
            {[...working[row]]
              .map((bit, index, all) => ({ bit, disc: all.length - index }))
              .map(({ bit, disc }) => (
                <span key={disc} class={disc === last?.disc ? "lit" : undefined}>
                  {bit}
                  <small>{disc}</small>
                </span>
              ))}
          </div>
        </div>
      ))}
      <p class="muted">{t("binary-rule")}</p>
    </>
  );
}

export function Method({ lesson }: { lesson: LessonView }): JSX.Element {
  const { working, methods, last } = lesson;
  if (working.type === "search") return <p>{t("lesson-no-method")}</p>;
  return (
    <>
      {methods.length > 1 ? (
        <Choice
          legend={t("lesson-methods")}
          label={(method) => t("lesson-method", { method })}
          options={methods}
          value={working.type}
          onChange={(method) => study({ type: "method", method })}
        />
      ) : (
        <p class="muted">{t("lesson-only-recursive")}</p>
      )}
      {working.type === "recursive" && <Recursion working={working} byCall={lesson.byCall} />}
      {working.type === "parity" && <Parity working={working} last={last} />}
      {working.type === "pairs" && <Pairs working={working} last={last} />}
      {working.type === "binary" && <Binary working={working} last={last} />}
    </>
  );
}
