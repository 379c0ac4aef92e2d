/** The panel beside the board, which shows the chosen method at work. */
import type { JSX } from "preact";
import { type LessonView, type Move, study, type Working } from "../../host";
import { lesson as words } from "../../text/learn/lesson";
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
        aria-label={words.circuitName(circuit)}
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
        {words.parityRules(circuit, odd).map((rule, index) => (
          <li key={rule} aria-current={index === current}>
            {rule}
          </li>
        ))}
      </ol>
      <p class="muted">{words.parityOther(odd)}</p>
    </>
  );
}

function Pairs({ working: { pairs, current, odd } }: WorkingOf<"pairs">): JSX.Element {
  return (
    <>
      <ol class="turns pairs">
        {pairs.map((pair, index) => (
          <li key={pair.join()} aria-current={index === current}>
            {words.pair(pair)}
          </li>
        ))}
      </ol>
      <p class="muted">{words.pairsRule(odd)}</p>
    </>
  );
}

function Binary({ working, last }: WorkingOf<"binary">): JSX.Element {
  return (
    <>
      {(["binary", "grayBefore", "gray"] as const).map((row) => (
        <div key={row}>
          <h3>{words.bitRows[row]}</h3>
          <div class="bits" role="img" aria-label={words.bitsName(working[row], last?.disc)}>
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
      <p class="muted">{words.binaryRule}</p>
    </>
  );
}

export function Method({ lesson }: { lesson: LessonView }): JSX.Element {
  const { working, methods, last } = lesson;
  if (working.type === "search") return <p>{words.noMethod}</p>;
  return (
    <>
      {methods.length > 1 ? (
        <Choice
          words={words.methods}
          options={methods}
          value={working.type}
          onChange={(method) => study({ type: "method", method })}
        />
      ) : (
        <p class="muted">{words.onlyRecursive}</p>
      )}
      {working.type === "recursive" && <Recursion working={working} byCall={lesson.byCall} />}
      {working.type === "parity" && <Parity working={working} last={last} />}
      {working.type === "pairs" && <Pairs working={working} last={last} />}
      {working.type === "binary" && <Binary working={working} last={last} />}
    </>
  );
}
