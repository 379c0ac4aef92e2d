/** The page's copy of the game: the latest view, and each frame as it arrives. */
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import {
  type BoardView,
  type Event,
  type Frame,
  type Intent,
  type ModeView,
  subscribe,
  type View,
} from ".";

type Reader = (frame: Frame) => void;

const latest = signal<View>();
let latestAt = 0;
/** What happened before the page was there to tell of it, such as a link's refusal. */
let early: Event[] | undefined = [];
const readers = new Set<Reader>();

export const view: ReadonlySignal<View> = computed(() => {
  if (!latest.value) throw new Error("The view was read before the game had connected.");
  return latest.value;
});

export const board: ReadonlySignal<BoardView> = computed(() => view.value.board);

/** What the board is for, if it is for this. */
export function modeOf<Type extends ModeView["type"]>(
  { mode }: View,
  type: Type,
): Extract<ModeView, { type: Type }> | undefined {
  return mode.type === type ? (mode as Extract<ModeView, { type: Type }>) : undefined;
}

/** The game's clock, counted on from its last reading. */
export function elapsedMs(): number {
  const { elapsedMs, running } = board.peek().clock;
  return elapsedMs + (running ? performance.now() - latestAt : 0);
}

/** Adds a reader of frames, and returns the way to remove it. */
export function onFrame(reader: Reader): () => void {
  readers.add(reader);
  return () => readers.delete(reader);
}

/** One reader's fault must not keep the frame from the others. */
function hand(frame: Frame, reader: Reader): void {
  try {
    reader(frame);
  } catch (error) {
    reportError(error);
  }
}

/** Gives the readers all that has happened so far, and from now on each frame. */
export function beginReading(): void {
  const frame = { events: early ?? [], view: view.peek() };
  early = undefined;
  for (const reader of readers) hand(frame, reader);
}

/** Resolves once there is a view. */
export function connect(first: Intent[], onFailure: () => void): Promise<void> {
  return new Promise((resolve, reject) => {
    subscribe(
      first,
      (frame) => {
        early?.push(...frame.events);
        batch(() => {
          latest.value = frame.view;
          latestAt = performance.now();
          if (!early) for (const reader of readers) hand(frame, reader);
        });
        resolve();
      },
      onFailure,
    ).catch(reject);
  });
}
