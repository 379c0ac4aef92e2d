/** A class list, and who on it has handed in. */

export type Roll = { listed: { name: string; isIn: boolean }[]; others: string[] };

/** One name to a line, or all on one line with commas between. */
export function namesIn(list: string): string[] {
  const between = list.trim().includes("\n") ? "\n" : /[,;،，、]/;
  return list
    .split(between)
    .map((name) => name.replace(/\s+/g, " ").trim())
    .filter(Boolean);
}

/** In any order, since lists put the family name first. */
const wordsOf = (name: string): string[] =>
  (
    name
      .normalize("NFKD")
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [name]
  ).sort();

const plainWordsOf = (name: string): string[] =>
  wordsOf(name.normalize("NFKD").replace(/\p{M}/gu, ""));

/** A part of a name ticks a pupil off only if it can be nobody else's. */
export function callRoll(list: string, handedIn: string[]): Roll {
  const spelt = (name: string) => ({
    name,
    whole: String(wordsOf(name)),
    words: plainWordsOf(name),
  });
  const listed = namesIn(list).map((name) => ({ ...spelt(name), isIn: false }));
  const others = handedIn.filter((name) => {
    const { whole, words } = spelt(name);
    const same = listed.filter((pupil) => pupil.whole === whole);
    const alike = listed.filter((pupil) => words.every((word) => pupil.words.includes(word)));
    const pupil = (same.length > 0 || alike.length > 1 ? same : alike).find(({ isIn }) => !isIn);
    if (pupil) pupil.isIn = true;
    return !pupil;
  });
  return { listed, others };
}
