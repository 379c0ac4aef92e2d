import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { view } from "../../game";
import { sentences } from "../../text/format";
import { t } from "../../text/map";
import { useAnswer } from "../parts/useAnswer";

const [SIDE, HEIGHT] = [260, 225];

/** A point of the game's lattice, in a triangle of equal sides. */
function place([x, y]: [number, number], size: number): [number, number] {
  return [(x * SIDE) / (2 * size), HEIGHT - (y * HEIGHT) / size];
}

function path(points: [number, number][], size: number): string {
  return `M${points.map((point) => place(point, size).map((length) => length.toFixed(1))).join("L")}`;
}

export default function PuzzleMap(): JSX.Element | null {
  const { variant, discs, code, moves, historyRevision, lesson, unaided } = view.value;
  const puzzle = JSON.stringify([variant, discs, code]);
  const { answer, stale } = useAnswer({ type: "map" }, puzzle);
  const trail = useAnswer({ type: "trail" }, [puzzle, moves, historyRevision, lesson?.made].join())
    .answer?.trail;
  const map = answer?.map;
  const edges = useMemo(() => map?.edges.map((edge) => path(edge, map.size)).join(""), [map]);
  const here = trail?.points.at(-1);
  if (!map) return stale ? null : <p class="muted">{t("map-none")}</p>;
  const [x, y] = here && !stale ? place(here, map.size) : [0, HEIGHT];
  return (
    <>
      <svg viewBox={`-10 -22 ${SIDE + 20} ${HEIGHT + 46}`} role="img" aria-label={t("map-name")}>
        <path class="edges" d={edges} />
        {!unaided && <path class="shortest" d={path(map.shortest, map.size)} />}
        {trail && !stale && <path class="trail" d={path(trail.points, map.size)} />}
        <circle cx={x} cy={y} r="5" />
        <text x="-8" y={HEIGHT + 20}>
          {t("map-corner", { peg: "A" })}
        </text>
        <text x={SIDE / 2} y="-9" text-anchor="middle">
          {t("map-corner", { peg: "B" })}
        </text>
        <text x={SIDE + 8} y={HEIGHT + 20} text-anchor="end">
          {t("map-corner", { peg: "C" })}
        </text>
      </svg>
      <p class="muted">
        {sentences(
          t("map-about", { positions: map.positions }),
          unaided ? t("map-way-hidden") : t("map-way"),
          !unaided && trail && t("map-here", { onShortest: trail.onShortest }),
          !unaided && trail && trail.strays > 0 && t("map-strays", { strays: trail.strays }),
        )}
      </p>
    </>
  );
}
