import type { JSX } from "preact";
import type { Split } from "../host";
import { view } from "../host/game";
import { Stat } from "../parts/Stat";
import { useAnswer } from "../parts/useAnswer";
import { t } from "../text";
import { inSeconds, withHundredths } from "../text/format";
import { duration, stopwatch } from "../text/time";
import "./Pace.css";

const aloud = (ms: number): string =>
  ms < 60_000 ? inSeconds(Math.floor(ms / 10) / 100) : duration(ms);

function Figure({ seen, heard }: { seen: string; heard: string }): JSX.Element {
  return (
    <>
      <span aria-hidden>{seen}</span>
      <span class="unseen">{heard}</span>
    </>
  );
}

function Time({ ms }: { ms: number }): JSX.Element {
  return <Figure seen={stopwatch(ms)} heard={aloud(ms)} />;
}

function Gap({ behindMs }: Split): JSX.Element {
  if (behindMs === null) return <td />;
  const ms = Math.abs(behindMs);
  if (ms < 10) return <td>{t("pace-level")}</td>;
  const words = (time: string): string =>
    behindMs < 0 ? t("pace-faster", { time }) : t("pace-slower", { time });
  return (
    <td class={behindMs < 0 ? "ahead" : "behind"}>
      <Figure seen={words(stopwatch(ms))} heard={words(aloud(ms))} />
    </td>
  );
}

function Splits({ splits, against }: { splits: Split[]; against: string }): JSX.Element {
  const isCompared = splits.some(({ behindMs }) => behindMs !== null);
  return (
    <table aria-label={t("pace-title")}>
      <thead>
        <tr>
          <th scope="col">{t("pace-arrival")}</th>
          <th scope="col">{t("records-time")}</th>
          {isCompared && <th scope="col">{against}</th>}
        </tr>
      </thead>
      <tbody>
        {splits.map((split) => (
          <tr key={split.disc}>
            <th scope="row">
              {split.disc === null ? t("pace-finish") : t("pace-disc", { disc: split.disc })}
            </th>
            <td>
              <Time ms={split.timeMs} />
            </td>
            {isCompared && <Gap {...split} />}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** How fast the win on the board was, for someone who is chasing a time. */
export default function Pace(): JSX.Element | null {
  const { board, revisions } = view.value;
  const revision = `${revisions.records} ${board.code} ${board.outcome?.timeMs}`;
  const pace = useAnswer({ play: { type: "pace" } }, revision).answer?.pace;
  if (!pace) return null;
  const { rate, averages, splits, unkeptBestMs } = pace;
  return (
    <div class="pace">
      <dl class="stats">
        {rate !== null && <Stat label={t("pace-rate")}>{withHundredths(rate / 100)}</Stat>}
        {averages.map(({ games, missing, timeMs }) => (
          <Stat key={games} label={t("pace-average", { games })}>
            {timeMs === null ? (
              <small>{t("pace-missing", { missing })}</small>
            ) : (
              <Time ms={timeMs} />
            )}
          </Stat>
        ))}
      </dl>
      <Splits
        splits={splits}
        against={unkeptBestMs === null ? t("pace-against-best") : t("pace-against-kept")}
      />
      {unkeptBestMs !== null && (
        <small>{t("pace-unkept", { time: stopwatch(unkeptBestMs) })}</small>
      )}
    </div>
  );
}
