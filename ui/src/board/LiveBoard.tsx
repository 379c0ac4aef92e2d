import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { act, type Event, type Frame } from "../host";
import { modeOf, onFrame, view } from "../host/game";
import { landingMs } from "../host/pace";
import { input, still } from "../shell/appearance";
import { focused } from "../speech/focus";
import { BOARD_ROLES } from "../speech/webkitgtk";
import { t } from "../text";
import { language } from "../text/current";
import { Board } from "./drawing/board";
import { sceneOf } from "./scene";
import { keysAway, listenForKeys } from "./shortcuts";
import "./LiveBoard.css";

/** A flight shorter than this is only a flicker. */
const SHORTEST_FLIGHT_MS = 60;

/** Discs that jump about more often than this would strobe. */
const CALM_MS = 350;

/** After these the discs may be anywhere, and no one flight would tell the truth. */
const LEAPS = new Set<Event["type"]>(["jumped", "advanced", "started", "restored"]);

function flightMs({ events, view }: Frame): number {
  if (events.some(({ type }) => LEAPS.has(type))) return 0;
  const fromHand = !events.some((event) => event.type === "moved" && event.cause !== "player");
  const ms = landingMs(view, fromHand);
  return still.value || ms < SHORTEST_FLIGHT_MS ? 0 : ms;
}

function react(board: Board, event: Event, flight: number): void {
  if (event.type === "solved" && !event.outcome.bySolver) {
    setTimeout(() => view.peek().board.outcome && board.celebrate(), flight);
  } else if (event.type === "moved") {
    const guess = modeOf(view.peek(), "lesson")?.guess;
    if (guess && !guess.agreed) board.refuse(guess.step.disc);
  } else if (event.type === "refused") {
    const { why } = event;
    if ("peg" in why) board.refuse(why.peg);
    else if ("disc" in why) board.refuse(why.disc);
    else if ("from" in why) board.refuse(view.peek().board.held?.disc ?? why.from);
  }
}

function mount(element: HTMLElement): () => void {
  const board = new Board(element, sceneOf(view.peek()), { roles: BOARD_ROLES, onGesture: act });
  const stopLanguage = language.subscribe(() => board.show(sceneOf(view.peek()), 0));
  let [shownAt, skipped] = [0, false];
  const own = view.peek().mode.type;
  const stopFrames = onFrame((frame) => {
    if (frame.view.mode.type !== own) return;
    const [{ view, events }, flight, now] = [frame, flightMs(frame), performance.now()];
    const tooSoon = view.board.playback === "playing" && flight === 0 && now - shownAt < CALM_MS;
    if (!tooSoon) {
      board.show(sceneOf(view), skipped ? 0 : flight);
      shownAt = now;
    }
    skipped = tooSoon;
    if (still.value) return;
    for (const event of events) react(board, event, flight);
    const miss = modeOf(view, "course")?.miss;
    if (miss && "disc" in miss) board.refuse(miss.disc);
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
  listenForKeys(signal);
  // Arrowing through a row of choices must not be cut short by the board that one of them shows.
  if (!focused()?.matches("[type=radio]")) board.focus();

  return () => {
    listening.abort();
    stopFrames();
    stopLanguage();
    board.dispose();
  };
}

function KeysAway(): JSX.Element | null {
  const shown = keysAway.value && input.value === "keys";
  return shown ? <p class="keys-away">{t("play-keys-away")}</p> : null;
}

export function LiveBoard(): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (ref.current ? mount(ref.current) : undefined), []);
  return (
    <div class="table">
      <div ref={ref} class="board" />
      <KeysAway />
    </div>
  );
}
