import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { still } from "../../appearance";
import { Board } from "../../board/board";
import { intentOf, keyName } from "../../board/keys";
import { onFrame, view } from "../../game";
import { type Frame, send } from "../../host";
import { landingMs } from "../../pace";
import { currentDialog, openDialog } from "../navigation";

/** A flight shorter than this is only a flicker. */
const SHORTEST_FLIGHT_MS = 60;

function flightMs({ events, view }: Frame): number {
  const fromHand = !events.some((event) => event.type === "moved" && event.cause !== "player");
  const ms = landingMs(view, fromHand);
  return still.value || ms < SHORTEST_FLIGHT_MS ? 0 : ms;
}

/** Single keys work anywhere in the view; those with Ctrl or Cmd, anywhere in the window. */
function onKey(event: KeyboardEvent): void {
  const name = keyName(event);
  const inView = event.target instanceof Element && event.target.closest("main");
  if (currentDialog.value || !(inView || name.includes("command"))) return;
  const intent = intentOf(event);
  if (intent) send(intent);
  else if (name === "?") openDialog("help");
  else return;
  event.preventDefault();
}

function mount(element: HTMLElement): () => void {
  const board = new Board(element, view.peek(), send);
  const stopFrames = onFrame((frame) => board.show(frame.view, frame.events, flightMs(frame)));
  const listening = new AbortController();
  const { signal } = listening;

  // A mouse click leaves the keys with the board, so that the two mix freely.
  // It is caught on its way down, so that a dialog opened by it will give the focus back there.
  const keepFocus = ({ detail, target }: MouseEvent): void => {
    const takesKeys = target instanceof Element && target.closest("dialog, input, .peg");
    if (detail > 0 && !takesKeys) board.focus();
  };
  // A control that vanishes, as auto-solve's do at the goal, takes the focus with it.
  const stopRescues = onFrame(() => {
    setTimeout(() => document.activeElement === document.body && board.focus());
  });
  addEventListener("click", keepFocus, { signal, capture: true });
  addEventListener("keydown", onKey, { signal });
  board.focus();

  return () => {
    listening.abort();
    stopFrames();
    stopRescues();
    board.dispose();
  };
}

export function LiveBoard(): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (ref.current ? mount(ref.current) : undefined), []);
  return <div ref={ref} class="board" />;
}
