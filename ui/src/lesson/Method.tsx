/** The methods without recursion, at work. */
import type { JSX } from "preact";
import type { BitSums, LessonView, Peg, Working } from "../host";
import { Scroller } from "../parts/Scroller";
import { Wrapping } from "../parts/Wrapping";
import { layout } from "../shell/appearance";
import { t } from "../text";
import { allOf } from "../text/format";
import { bitsAloud, round } from "./words";
import "./Method.css";

type WorkingOf<Type> = { working: Extract<Working, { type: Type }>; lesson: LessonView };

const looksAhead = ({ score, made, total }: LessonView): boolean => !!score && made !== total;

type TurnsProps = { turns: string[]; current: number | null; lesson: LessonView; class: string };

function Turns({ turns, current, lesson, class: name }: TurnsProps): JSX.Element {
  return (
    <ol class={`${name} unbulleted`}>
      {turns.map((turn, index) => (
        <li key={turn} aria-current={index === current}>
          {turn} {index === current && looksAhead(lesson) && <small>{t("predict-next")}</small>}
        </li>
      ))}
    </ol>
  );
}

/** Where each peg stands on the circle. */
const SPOTS: Record<string, [number, number]> = { A: [-52, 30], B: [0, -60], C: [52, 30] };

function Parity({ working: { circuit, odd }, lesson }: WorkingOf<"parity">): JSX.Element {
  const last = looksAhead(lesson) ? null : lesson.last;
  const clockwise = circuit[(circuit.indexOf("A") + 1) % 3] === "B";
  return (
    <div class="parity">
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
                transform={`rotate(${turn}) scale(1 ${clockwise ? 1 : -1})`}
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
      <Turns
        class="turns"
        turns={[t("parity-odd-moves", { ...round(circuit), odd }), t("parity-even-moves")]}
        current={lesson.smallest === null ? null : Number(!lesson.smallest)}
        lesson={lesson}
      />
      <p class="muted">{t("parity-otherwise", { odd })}</p>
    </div>
  );
}

function Pairs({ working: { pairs, current, odd }, lesson }: WorkingOf<"pairs">): JSX.Element {
  return (
    <>
      <Turns class="turns pairs" turns={pairs.map(allOf)} current={current} lesson={lesson} />
      <p class="muted">{t("pairs-rule", { odd })}</p>
    </>
  );
}

const BITS_IN_A_ROW = 16;

const rowOf = (disc: number): number => Math.ceil(disc / BITS_IN_A_ROW);

/** The `current` bit is always in view. A phone has room for its row alone. */
type BitsProps = { title: string; bits: string; current: number; lit?: number };

function Bits({ title, bits, current, lit }: BitsProps): JSX.Element {
  const isSmall = layout.value === "upright" || layout.value === "sideways";
  const shown = [...bits]
    .map((bit, index) => ({ bit, disc: bits.length - index }))
    .filter(({ disc }) => !isSmall || rowOf(disc) === rowOf(current));
  return (
    <div>
      <h3>{title}</h3>
      <div
        class={bits.length > BITS_IN_A_ROW ? "bits many" : "bits"}
        role="img"
        aria-label={bitsAloud(bits, lit)}
      >
        {shown.map(({ bit, disc }) => (
          <span key={disc} class={disc === lit ? "lit" : undefined} aria-current={disc === current}>
            {bit}
            <small>{disc}</small>
          </span>
        ))}
      </div>
    </div>
  );
}

type SumsProps = { sums: BitSums; pegs: Peg[]; made: string };

function Sums({ sums: { bit, ends }, pegs, made }: SumsProps): JSX.Element {
  const terms = ([sum, remainder]: [string, number]) => {
    const peg = pegs[remainder] ?? "";
    return { made: BigInt(made), bit: BigInt(bit), sum: BigInt(sum), remainder, peg };
  };
  return (
    <div class="sums">
      <h3 class="unseen">{t("binary-pegs")}</h3>
      <p>
        <Wrapping text={t("binary-from", terms(ends[0]))} />
      </p>
      <p>
        <Wrapping text={t("binary-to", terms(ends[1]))} />
      </p>
    </div>
  );
}

function Binary({ working, lesson }: WorkingOf<"binary">): JSX.Element {
  const ahead = looksAhead(lesson);
  const lit = ahead ? undefined : lesson.last?.disc;
  const title = ahead ? t("binary-next") : t("binary-row", { row: "binary" });
  const { binary, pegs } = working;
  const lowest = binary.includes("1") ? binary.length - binary.lastIndexOf("1") : 1;
  return (
    <>
      <Bits title={title} bits={binary} lit={lit} current={lowest} />
      {lesson.sums && <Sums sums={lesson.sums} pegs={pegs} made={lesson.made} />}
      <p class="muted">{t("binary-peg-rule", round(pegs))}</p>
      <p class="muted">{t("binary-rule")}</p>
      {(["grayBefore", "gray"] as const).map((row) => (
        <Bits
          key={row}
          title={t("binary-row", { row })}
          bits={working[row]}
          current={lowest}
          lit={lit}
        />
      ))}
    </>
  );
}

export function Method({ lesson }: { lesson: LessonView }): JSX.Element {
  const { working } = lesson;
  return (
    <Scroller class="method" label={t("lesson-methods")}>
      {working.type === "search" && <p>{t("lesson-no-method")}</p>}
      {working.type === "parity" && <Parity working={working} lesson={lesson} />}
      {working.type === "pairs" && <Pairs working={working} lesson={lesson} />}
      {working.type === "binary" && <Binary working={working} lesson={lesson} />}
    </Scroller>
  );
}
