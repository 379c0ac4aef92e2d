/** The board at a moment of a run. Only the program moves its discs. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Board } from "../board/drawing/board";
import type { Scene } from "../board/drawing/scene";
import type { Move, PegView, Trace } from "../host";
import { still } from "../shell/appearance";
import { BOARD_ROLES } from "../speech/webkitgtk";
import { t } from "../text";
import { exitSign, pegName } from "../text/board";
import { BEAT_MS, type Place } from "./usePlace";

type Props = { trace: Trace; place: Pick<Place, "moment" | "isAtFault"> };

/** The disc of a move that cannot be made hangs over the peg that it was to land on. */
function withRefused({ peg, discs }: PegView, refused: Move | null): number[] {
  const rest = discs.filter((disc) => disc !== refused?.disc);
  return peg === refused?.to ? [...rest, refused.disc] : rest;
}

function sceneOf({ trace, place: { moment, isAtFault } }: Props): Scene {
  const stacks = trace.boards[moment?.made ?? 0] ?? [];
  const given = trace.calls[moment?.call ?? -1]?.arguments ?? [];
  const signs = stacks.some(({ exits }) => exits.length < stacks.length - 1);
  const refused = isAtFault ? trace.refused : null;
  return {
    name: t("board-name"),
    pegs: stacks.map((stack) => {
      const [isGoal, exits] = [stack.peg === trace.goal, signs ? stack.exits : undefined];
      const names = given.filter(([, value]) => value === `'${stack.peg}'`).map(([name]) => name);
      return {
        ...stack,
        discs: withRefused(stack, refused),
        label:
          isGoal && given.length === 0
            ? t("board-peg-label", { ...stack, role: "goal" })
            : stack.peg,
        parameter: given.length > 0 ? (names[0] ?? "") : undefined,
        name: pegName(stack, isGoal, exits),
        sign: exits && exitSign(exits),
        isGoal,
        outline: [],
      };
    }),
    discs: stacks.reduce((sum, { discs }) => sum + discs.length, 0),
    held: refused && { disc: refused.disc, count: 1, from: refused.to, targets: [] },
    hint: null,
    marked: null,
    won: false,
  };
}

export function TraceBoard(props: Props): JSX.Element {
  const [element, board] = [useRef<HTMLDivElement>(null), useRef<Board>(undefined)];
  const shown = useRef(props.trace);
  const scene = sceneOf(props);
  useLayoutEffect(() => {
    if (!element.current) return;
    board.current ??= new Board(element.current, scene, { roles: BOARD_ROLES, onGesture() {} });
    const flies = shown.current === props.trace && !still.peek();
    board.current.show(scene, flies ? BEAT_MS * 0.7 : 0);
    shown.current = props.trace;
  });
  useLayoutEffect(() => () => board.current?.dispose(), []);
  return <div ref={element} class="board" />;
}
