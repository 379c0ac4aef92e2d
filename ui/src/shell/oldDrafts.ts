/** Earlier releases kept two drafts in the page. They are handed over to the game. */
import { computed } from "@preact/signals";
import { type EditorView, type Intent, type Notice, PEGS, wellFormed } from "../host";
import { view } from "../host/game";
import { recall, remember } from "../host/memory";

const KEYS = ["tower-of-hanoi draft", "tower-of-hanoi assignment"];
const UNSAVED: Notice[] = ["cannotSave", "newerVersion", "openElsewhere"];

const texts = KEYS.map(recall);

/** Storage may hold anything at all. This sees that it is an intent, and the game judges the rest. */
function puzzleAdoption(text: string): Intent[] {
  try {
    const {
      rules: { pegs, forbidden },
      start,
      goal,
    }: EditorView = JSON.parse(text);
    const fits =
      [3, 4].includes(pegs) &&
      forbidden.every((move) => move.length === 2) &&
      [start, goal, ...forbidden].every((list) =>
        list.every((peg) => PEGS.slice(0, pegs).includes(peg)),
      );
    return fits ? [{ puzzles: { type: "adopt", rules: { pegs, forbidden }, start, goal } }] : [];
  } catch {
    return [];
  }
}

/** To be sent before the first visit, while the game keeps a refusal to itself. */
export function adoptions(): Intent[] {
  const [puzzle, link] = texts;
  const intents = puzzleAdoption(puzzle ?? "");
  if (link)
    intents.push({ classes: { type: "draft", edit: { type: "adopt", link: wellFormed(link) } } });
  return intents;
}

/** That the game cannot save may come out only when it tries, and the drafts are then put back. */
export function forgetOldDrafts(): void {
  const isUnsaved = computed(() =>
    view.value.storage.notices.some((notice) => UNSAVED.includes(notice)),
  );
  isUnsaved.subscribe((isNeeded) => {
    for (const [index, key] of KEYS.entries()) remember(key, (isNeeded && texts[index]) || null);
  });
}
