import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { still } from "../../appearance";
import { Board } from "../../board/board";
import { intentOf, keyName } from "../../board/keys";
import { onFrame, view } from "../../game";
import { type Frame, send } from "../../host";
import { landingMs } from "../../pace";
import { readBoard, readGoal, readStatus, repeatLast } from "../../speech/announcer";
import { focused } from "../../speech/focus";
import { currentDialog, openDialog } from "../navigation";

/** A flight shorter than this is only a flicker. */
const SHORTEST_FLIGHT_MS = 60;

/** Discs that jump about more often than this would strobe. */
const CALM_MS = 350;

const ASKS: Record<string, () => void> = {
  r: readBoard,
  g: readGoal,
  s: readStatus,
  l: repeatLast,
  "?": () => openDialog("help"),
};

function flightMs({ events, view }: Frame): number {
  if (events.some(({ type }) => type === "advanced")) return 0;
  const fromHand = !events.some((event) => event.type === "moved" && event.cause !== "player");
  const ms = landingMs(view, fromHand);
  return still.value || ms < SHORTEST_FLIGHT_MS ? 0 : ms;
}

/** Single keys work anywhere in the view; those with Ctrl or Cmd, anywhere in the window. */
function onKey(event: KeyboardEvent): void {
  const name = keyName(event);
  const target = focused();
  if (event.defaultPrevented || currentDialog.value || target?.matches("[type=text], select"))
    return;
  if (!target?.closest("main") && !name.includes("command")) return;
  const intent = intentOf(event);
  if (intent) send(intent);
  else if (name in ASKS) ASKS[name]?.();
  else return;
  event.preventDefault();
}

function mount(element: HTMLElement): () => void {
  const board = new Board(element, view.peek(), send);
  let [shownAt, skipped] = [0, false];
  const isLesson = view.peek().lesson !== null;
  const stopFrames = onFrame((frame) => {
    if (isLesson !== (frame.view.lesson !== null)) return;
    const [{ view, events }, flight, now] = [frame, flightMs(frame), performance.now()];
    const tooSoon = view.playback === "playing" && flight === 0 && now - shownAt < CALM_MS;
    if (!tooSoon) {
      board.show(view, events, skipped ? 0 : flight);
      shownAt = now;
    }
    skipped = tooSoon;
  });
  const listening = new AbortController();
  const { signal } = listening;

  // A mouse click leaves the keys with the board, so that the two mix freely.
  // It is caught on its way down, so that a dialog opened by it will give the focus back there.
  const keepFocus = ({ detail, target }: MouseEvent): void => {
    const takesKeys =
      target instanceof Element && target.closest("dialog, input, select, label, .peg");
    if (detail > 0 && !takesKeys) board.focus();
  };
  addEventListener("click", keepFocus, { signal, capture: true });
  addEventListener("keydown", onKey, { signal });
  // Arrowing through a row of choices must not be cut short by the board that one of them shows.
  if (!focused()?.matches("[type=radio]")) board.focus();

  return () => {
    listening.abort();
    stopFrames();
    board.dispose();
  };
}

export function LiveBoard(): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (ref.current ? mount(ref.current) : undefined), []);
  return <div ref={ref} class="board" />;
}
