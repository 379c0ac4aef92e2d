/** Saves the game soon after each change, and keeps its records in step with other tabs'. */
import { type Files, transact } from "./storage";
import { Host } from "./wasm/hanoi_web";

const RECORDS = "records.json";
/** Changes that come within this time of a save share the next. */
const GATHER_MS = 120;
const RETRY_MS = 2000;

type Opened = { game: Host; saveSoon: () => void };

export async function open(show: (frame: string | undefined) => void): Promise<Opened> {
  let files: Files | undefined;
  await transact((stored) => {
    files = stored;
    return new Map();
  }).catch(() => {});
  const game = new Host(files ?? new Map());
  const tabs = new BroadcastChannel("tower-of-hanoi");
  let known = new Map(files);
  let [due, saving] = [false, false];

  async function save(): Promise<boolean> {
    const changes: Files = new Map();
    let taken = false;
    const write = (stored: Files): Files => {
      taken = true;
      if (
        [...stored].some(([name, content]) => known.get(name) !== content) ||
        stored.size < known.size
      ) {
        show(game.absorb(stored));
      }
      known = stored;
      game.save(stored, changes);
      return changes;
    };
    // What could not be read at the start must not be written over.
    const success =
      !!files &&
      (await transact(write).then(
        () => true,
        () => false,
      ));
    // With no storage at all, the game must still hear that what was due has failed.
    if (!taken) game.save(new Map(), new Map());
    show(game.saved(success));
    if (success) known = new Map([...known, ...changes]);
    if (success && changes.has(RECORDS)) tabs.postMessage(RECORDS);
    return success;
  }

  async function saveSoon(): Promise<void> {
    due = true;
    if (saving) return;
    saving = true;
    while (due) {
      due = false;
      const success = await save();
      due ||= !success;
      await new Promise((resolve) => setTimeout(resolve, success ? GATHER_MS : RETRY_MS));
    }
    saving = false;
  }

  tabs.onmessage = saveSoon;
  return { game, saveSoon };
}
