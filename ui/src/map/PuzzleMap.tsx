import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Map as Chart } from "../host";
import { board, modeOf, view } from "../host/game";
import { useAnswer } from "../parts/useAnswer";
import { t } from "../text";
import { sentences } from "../text/format";

type Point = [number, number];

const [SIDE, HEIGHT] = [260, 225];

/** A point of the game's lattice, in a triangle of equal sides. */
function place([x, y]: Point, size: number): Point {
  return [(x * SIDE) / (2 * size), HEIGHT - (y * HEIGHT) / size];
}

function path(points: Point[], size: number): string {
  return `M${points.map((point) => place(point, size).map((length) => length.toFixed(1))).join("L")}`;
}

/** A chevron at the middle of a move. */
function arrow(move: [Point, Point], size: number): string {
  const [[x, y], [toX, toY]] = [place(move[0], size), place(move[1], size)];
  const scale = Math.min(0.22, 5 / Math.hypot(toX - x, toY - y));
  const [dx, dy] = [(toX - x) * scale, (toY - y) * scale];
  const [tipX, tipY] = [(x + toX + dx) / 2, (y + toY + dy) / 2];
  return `M${tipX - dx - 0.7 * dy},${tipY - dy + 0.7 * dx}L${tipX},${tipY}l${0.7 * dy - dx},${-dy - 0.7 * dx}`;
}

function drawn({ edges, ways, arrows, size }: Chart): Record<"edges" | "ways" | "arrows", string> {
  const all = (moves: [Point, Point][], draw: typeof arrow): string =>
    moves.map((move) => draw(move, size)).join("");
  return { edges: all(edges, path), ways: all(ways, path), arrows: all(arrows, arrow) };
}

export default function PuzzleMap(): JSX.Element | null {
  const { variant, discs, code, moves } = board.value;
  const [play, lesson] = [modeOf(view.value, "play"), modeOf(view.value, "lesson")];
  const unaided = play?.unaided;
  const puzzle = JSON.stringify([variant, discs, code]);
  const { answer, stale } = useAnswer({ map: { type: "map" } }, puzzle);
  const revision = [puzzle, moves, play?.historyRevision, lesson?.made].join();
  const trail = useAnswer({ map: { type: "trail" } }, revision).answer?.trail;
  const map = answer?.map;
  const paths = useMemo(() => map && drawn(map), [map]);
  const here = trail?.points.at(-1);
  const words = useRef<HTMLParagraphElement>(null);
  // It may have been opened at the foot of a panel, and its height is known only now.
  useLayoutEffect(() => {
    words.current?.closest("details")?.scrollIntoView({ block: "nearest" });
  }, [answer === undefined]);
  if (!map)
    return stale ? null : (
      <p ref={words} class="muted">
        {t("map-none")}
      </p>
    );
  const [x, y] = here && !stale ? place(here, map.size) : [0, HEIGHT];
  return (
    <>
      {/* Only the triangle is scaled, so that its labels stay legible. */}
      <svg role="img" aria-label={t("map-name")}>
        <svg viewBox={`-6 -6 ${SIDE + 12} ${HEIGHT + 12}`} aria-hidden>
          <path class="edges" d={paths?.edges} />
          {trail && !stale && <path class="trail" d={path(trail.points, map.size)} />}
          {!unaided && <path class="shortest" d={paths?.ways} />}
          <path class="arrows" d={paths?.arrows} />
          <circle cx={x} cy={y} r="5" />
        </svg>
        <text y="100%" dy="1em">
          {t("map-corner", { peg: "A" })}
        </text>
        <text x="50%" dx="0.8em" dy="1em">
          {t("map-corner", { peg: "B" })}
        </text>
        <text x="100%" y="100%" dy="1em" text-anchor="end">
          {t("map-corner", { peg: "C" })}
        </text>
      </svg>
      <p ref={words} class="muted">
        {sentences(
          t("map-about", { positions: map.positions }),
          map.arrows.length > 0 && t("map-arrows"),
          unaided ? t("map-way-hidden") : t("map-way"),
          !unaided && trail && t("map-here", { onShortest: trail.onShortest }),
          !unaided && trail && trail.strays > 0 && t("map-strays", { strays: trail.strays }),
        )}
      </p>
    </>
  );
}
