/** The page's copy of the game: the latest view, and each frame as it arrives. */
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Frame, subscribe, type View } from ".";

type Reader = (frame: Frame) => void;

const latest = signal<View>();
let latestAt = 0;
const readers = new Set<Reader>();

export const view: ReadonlySignal<View> = computed(() => {
  if (!latest.value) throw new Error("The view was read before the game had connected.");
  return latest.value;
});

/** What has the board. */
export function activity(view: View): "play" | "lesson" | "course" | "assignment" {
  const { lesson, course, assignment } = view;
  if (assignment) return "assignment";
  if (lesson) return "lesson";
  return course ? "course" : "play";
}

/** The game's clock, counted on from its last reading. */
export function elapsedMs(): number {
  const { elapsedMs, running } = view.peek().clock;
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

/** Resolves once there is a view. */
export function connect(onFailure: () => void): Promise<void> {
  return new Promise((resolve, reject) => {
    subscribe((frame) => {
      batch(() => {
        latest.value = frame.view;
        latestAt = performance.now();
        for (const reader of readers) hand(frame, reader);
      });
      resolve();
    }, onFailure).catch(reject);
  });
}
