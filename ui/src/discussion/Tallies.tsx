/** How many pupils said or did each thing, as a row of dots. */
import type { JSX } from "preact";
import type { Marked } from "../classes/columns";
import { t } from "../text";
import { compare, number } from "../text/format";
import { inLots, type Slide } from "./slide";
import { tally } from "./tally";
import "./Tallies.css";

const MOST_ANSWERS = 8;
const MOST_DOTS = 60;

type Props = { caption: string; heading: string; rows: [label: string, pupils: number][] };

function Tally({ caption, heading, rows }: Props): JSX.Element {
  // In a lecture's class, a dot is several students.
  const each = Math.ceil(Math.max(1, ...rows.map(([, pupils]) => pupils)) / MOST_DOTS);
  return (
    <table class="tally">
      <caption>{caption}</caption>
      <thead class="unseen">
        <tr>
          <th scope="col">{heading}</th>
          <th scope="col">{t("discuss-pupils")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([label, pupils]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td>
              <div>
                {Array.from({ length: Math.ceil(pupils / each) }, (_, at) => (
                  <span key={at} class="dot" />
                ))}
                <span class="muted">{number(pupils)}</span>
              </div>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Tallies({ all }: { all: Props[] }): JSX.Element {
  return (
    <div class="tallies">
      {all.map((props, at) => (
        <Tally key={at} {...props} />
      ))}
    </div>
  );
}

/** Nothing here says which is right. */
export function predictionSlides({ brief, table }: Marked): Slide[] {
  const tallies = brief.predict.map(([discs], at): Props => {
    const answers = table.rows.flatMap(({ predictions }) => predictions[at]?.answer ?? []);
    const all = tally(answers).sort(([, a], [, b]) => b - a);
    const common = all.slice(0, MOST_ANSWERS).sort(([a], [b]) => compare(a, b));
    const others = all.slice(MOST_ANSWERS).reduce((sum, [, pupils]) => sum + pupils, 0);
    const rows: Props["rows"] = common.map(([answer, pupils]) => [number(BigInt(answer)), pupils]);
    if (others > 0) rows.push([t("discuss-other-answers"), others]);
    return { caption: t("disc-count", { discs }), heading: t("play-moves"), rows };
  });
  return inLots(
    tallies.filter(({ rows }) => rows.length > 0),
    2,
  ).map((all) => ({
    part: "predictions",
    title: t("discuss-predictions"),
    body: <Tallies all={all} />,
  }));
}

export function passSlides({ brief, table, verdicts }: Marked): Slide[] {
  const tallies = brief.exercises.map((exercise, at): Props => {
    const judged = table.rows.flatMap((row) => verdicts.of(row, at) ?? []);
    const passed = judged.filter(({ failure }) => !failure).length;
    return {
      caption: t("workshop-title", { exercise }),
      heading: t("class-verdict"),
      rows: [
        [t("mark-verdict", { verdict: "passed" }), passed],
        [t("mark-verdict", { verdict: "failed" }), judged.length - passed],
        [t("mark-untried"), table.rows.filter(({ programs }) => programs[at] === null).length],
      ],
    };
  });
  return inLots(tallies, 4).map((all) => ({
    part: "passes",
    title: t("discuss-passes"),
    body: <Tallies all={all} />,
  }));
}
