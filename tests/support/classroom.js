/** What pupils and teachers do, and the lines and files that pass between them. */
import { readFileSync } from "node:fs";
import jsQR from "jsqr";
import { eventually, THREE_DISCS } from "./app.js";

export const CLASS = "?view=teach";
export const WITH_PUPILS = "With pupils' work";
export const WITHOUT_PUPILS = "Without pupils' work";

const MORNING = Date.UTC(2026, 0, 5, 9);
/** A change is written within this time. */
const SAVED_WITHIN_MS = 500;

function varint(number) {
  return number < 128 ? [number] : [128 + (number % 128), ...varint(Math.floor(number / 128))];
}

const list = (items, write) => [varint(items.length), items.flatMap(write)].flat();
const text = (words) => list([...Buffer.from(words)], (byte) => byte);

function adler32(bytes) {
  let [low, high] = [1, 0];
  for (const byte of bytes) {
    low = (low + byte) % 65521;
    high = (high + low) % 65521;
  }
  return [high >> 8, high & 255, low >> 8, low & 255];
}

function solution(discs, from, to) {
  if (discs === 0) return [];
  const spare = 3 - from - to;
  return solution(discs - 1, from, spare).concat(4 * from + to, solution(discs - 1, spare, to));
}

/**
 * The `HANOI1` line of a pupil who was set one classic tower.
 * `by` says who solved it: "hand", "solver", or "nobody" if it was not tried.
 */
export function handInLine({ name, title = "Week 3", discs = 3, by = "hand", begun = MORNING }) {
  const link = `assignment=classic-${discs}A-${discs}C&${new URLSearchParams({ title })}`;
  // An act is its code, and 64 for each millisecond since the act before. The first lift is 0.
  const act = (move) => (by === "solver" ? 48 : 16 + 64 * 700) + move;
  const tries = by === "nobody" ? [] : [[0, ...solution(discs, 0, 2).map(act)]];
  const puzzles = list([tries], (each) => list(each, (journal) => list(journal, varint)));
  const predictions = varint(0);
  const bytes = [text(name), varint(begun), text(link), predictions, puzzles].flat();
  const body = Buffer.from(bytes.concat(adler32(bytes)))
    .toString("base64")
    .replaceAll("=", "");
  return `HANOI1:${body.length}:${body}`;
}

const BASE32 = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

function base32(bytes) {
  const bits = [...bytes].map((byte) => byte.toString(2).padStart(8, "0")).join("");
  return bits.replace(/.{1,5}/g, (five) => BASE32[Number.parseInt(five.padEnd(5, "0"), 2)]);
}

export const PATTERN =
  "assignment=classic-1A-1C,classic-2A-2C,classic-3A-3C,classic-4A-4C,classic-5A-5C&title=Find+the+pattern&class=6b&help=no&par=hidden&reveal=no&predict=6,10&rule=yes";
export const RECURSION = "exercises=order,arguments,tower&title=Write+the+recursion&class=9a";

/** The moves that solve a tower in this many: the smallest disc first goes to and fro. */
function solvedIn(discs, moves) {
  const [first, ...rest] = solution(discs, 0, 2);
  const [wasted, other] = [moves - 1 - rest.length, 3 - (first % 4)];
  const opening = wasted % 2 === 1 ? [other, 4 * other + (first % 4)] : [first];
  return [
    ...Array.from({ length: wasted - (wasted % 2) }, (_, at) => [1, 4][at % 2]),
    ...opening,
    ...rest,
  ];
}

/**
 * The `HANOI2` line of a pupil at a ready-made lesson. `counts` has the moves of each tower from the
 * smallest up, or null, and `programs` the code of each exercise, or null. Each claims to have passed.
 */
export function lessonLine({
  name,
  link = PATTERN,
  smallest = 1,
  counts = [],
  predictions = [],
  rule = "",
  programs = [],
  begun = MORNING,
}) {
  const journal = (moves, at) =>
    moves ? [[0, ...solvedIn(smallest + at, moves).map((move) => 16 + 64 * 1500 + move)]] : [];
  const tries = list(counts.map(journal), (each) => list(each, (acts) => list(acts, varint)));
  const program = (code) => (code === null ? [0, 0] : [1, ...text(code), 1]);
  const answers = [text(rule), list(programs, program), varint(1)];
  const bytes = [
    text(name),
    varint(begun),
    text(link),
    list(predictions, varint),
    tries,
    ...answers,
  ].flat();
  const body = base32(bytes.concat(adler32(bytes)));
  return `HANOI2ZZ${body.length}ZZ${body}`;
}

const RULES = [
  "Double it and add one",
  "You add 2, then 4, then 8",
  "",
  "It is always odd",
  "Times two plus 1",
];

/** A class at Find the pattern, in which most take more moves than they need. */
export function patternClass(size) {
  return Array.from({ length: size }, (_, at) =>
    lessonLine({
      name: `Pupil ${at + 1}`,
      counts: [
        1,
        3 + Number(at % 13 === 5),
        7 + (at % 3 ? 0 : at % 7),
        15 + (at % 2 ? at % 16 : 0),
        at % 9 === 8 ? null : 31 + ((at * at) % 23),
      ],
      predictions: [
        [63, 1023],
        [63, 127],
        [62, 1000],
        [63, 1023],
        [47, 111],
      ][at % 5],
      rule: RULES[at % 5] && at < 10 ? `${RULES[at % 5]}${at < 5 ? "" : "!"}` : "",
      begun: MORNING + at * 1000,
    }),
  );
}

/** The lines of so many pupils. Each `day` is later than the last. */
export function handInLines(count, { day = 0, prefix = "Pupil", ...rest } = {}) {
  return Array.from({ length: count }, (_, index) => {
    const begun = MORNING + day * 86_400_000 + index * 1000;
    return handInLine({ name: `${prefix} ${index + 1}`, begun, ...rest });
  });
}

/** An export of version 2. `work` is the lines of the pupils who worked on that device. */
export function exportOf({ handIns = [], work = [], site = null, journal = "", games = [] }) {
  const gaps = journal.replace(/\S+/g, "500");
  const watchedMs = journal ? 500 * journal.split(" ").length : 0;
  const game = { puzzle: "classic-3A-3C", par: 7, assist: "none", restarted: false };
  return JSON.stringify({
    format: "tower-of-hanoi",
    version: 2,
    settings: {},
    play: { past: [], future: [], current: { ...game, journal, gaps, watchedMs } },
    records: { bests: [], games },
    class: {
      handIns,
      work: work.map((handIn) => ({ handIn, at: 0, watchedMs: [0], open: false })),
      site,
    },
  });
}

export const field = ({ page }, name) => page.getByLabel(name, { exact: true });

export const button = ({ page }, name) => page.getByRole("button", { name, exact: true });

export const hasGames = ({ page }, count) =>
  eventually(() => page.locator("[data-game]").count(), count);

/** The names in the rows that are showing, in order of the alphabet. */
async function pupilsShown({ page }) {
  const rows = page.locator("[data-pupil]:visible");
  return (await rows.evaluateAll((all) => all.map((row) => row.dataset.pupil))).sort();
}

export const hasPupils = (tab, names) => eventually(() => pupilsShown(tab), names.toSorted());

export async function win(tab, keys = THREE_DISCS) {
  await tab.page.keyboard.type(keys);
  await tab.press("Play again");
}

const opener = (view) => async (tab, page) => {
  await tab.press(view);
  await tab.page.getByRole("radio", { name: page, exact: true }).tap();
};

export const openPuzzles = opener("Puzzles");
export const openTeach = opener("Teach");

export async function openDraft(tab) {
  await openTeach(tab, "Class");
  await tab.press("New assignment");
}

/** Waits until the stored draft's link is this. */
export const draftIs = (tab, link) =>
  eventually(async () => JSON.parse(await tab.stored("draft.json")).drafts.at(-1), link);

export async function openTable(tab, title = "Week 3") {
  await openTeach(tab, "Class");
  await tab.page.locator(".classes li button", { hasText: title }).tap();
}

/** Presses the first Start that is in view. */
export async function startClass(tab, name) {
  await button(tab, "Start").first().tap();
  await field(tab, "Name of the class").fill(name);
  await pressInDialog(tab, "Start");
}

/** What a phone's camera would read from the code on the screen. */
export async function scan({ page }) {
  const picture = await page.getByRole("img", { name: "QR code of the link" }).screenshot();
  const { pixels, width, height } = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const [{ width, height }, canvas] = [image, new OffscreenCanvas(image.width, image.height)];
    canvas.getContext("2d").drawImage(image, 0, 0);
    const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
    return { pixels: data.join(), width, height };
  }, Array.from(picture));
  return jsQR(Uint8ClampedArray.from(pixels.split(",")), width, height).data;
}

/** A usual pupil's Find the pattern: too many moves at first, one try again, a rule and two guesses. */
export async function doPattern(tab, site, name, delay = 3) {
  const keysOf = (moves) => moves.map((move) => `${1 + (move >> 2)}${1 + (move % 4)}`).join("");
  const solve = async (discs, moves) => {
    await tab.page.keyboard.type(keysOf(solvedIn(discs, moves)), { delay });
    await tab.sees(".solved", new RegExp(`^Solved in ${moves} `));
  };
  await tab.page.goto(`${site.url}?${PATTERN}`);
  await begin(tab, name);
  for (const [at, moves] of [1, 3, 11, 25, 47].entries()) {
    await tab.sees("main h2", new RegExp(`^Puzzle ${at + 1} of`));
    if (at === 3) {
      await solve(4, 33);
      await tab.press("Try for fewer");
      await tab.shows("AAAA");
    }
    await solve(at + 1, moves);
    await tab.press("Next puzzle");
  }
  await field(tab, "My rule, in my own words").fill(
    "It is about twice the number before, and then you add a bit more.",
  );
  for (const [at, answer] of ["95", "1500"].entries())
    await tab.page.locator("[name=answer]").nth(at).fill(answer);
}

export async function begin(tab, name, place = /Puzzle 1 of/) {
  await field(tab, "Name").fill(name);
  await tab.press("Begin");
  await tab.sees("main", place);
}

export async function handIn(tab) {
  await tab.press("Hand in");
  return tab.sees("[data-hand-in]", /^HANOI/);
}

export async function paste(tab, ...lines) {
  await field(tab, "Hand-ins").fill(lines.join("\n"));
  await tab.sees("main:has([data-pupil])", new RegExp(`Added ${lines.length} hand-in`));
}

const fileOf = (name, content) => ({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

/** For more than anyone would paste. */
export async function drop(tab, lines) {
  await tab.page.locator("main [type=file]").setInputFiles(fileOf("class.txt", lines.join("\n")));
  await tab.sees("main:has([data-pupil])", new RegExp(`Added ${lines.length} hand-in`));
}

export async function offerFile(tab, content) {
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("Import")]);
  await chooser.setFiles(fileOf("export.json", content));
}

/** Imports a file in Records. Gives what was said beforehand, and what was said afterwards. */
export async function importFile(tab, content) {
  await offerFile(tab, content);
  const dialog = tab.page.getByRole("dialog", { name: "Import this file?" });
  const preview = await dialog.innerText();
  await pressInDialog(tab, "Import");
  await dialog.waitFor({ state: "detached" });
  return { preview, outcome: await tab.sees("main .outcome", /Imported/) };
}

export async function undoImport(tab) {
  await tab.press("Undo import");
  await tab.sees("main", /Import undone/);
}

/** By the keyboard, since a tap that came this soon could count as the second of two. */
export const pressInDialog = ({ page }, name) =>
  page.getByRole("dialog").getByRole("button", { name, exact: true }).press("Enter");

/** The text of the file that `act` makes the browser save, or with no encoding its bytes. */
export async function downloaded({ page }, act, encoding = "utf8") {
  const [file] = await Promise.all([page.waitForEvent("download"), act()]);
  return readFileSync(await file.path(), encoding);
}

/** Exports everything from Records, with this answer if there is a question. */
export function exported(tab, answer = WITH_PUPILS) {
  let isSaved = false;
  tab.page.once("download", () => {
    isSaved = true;
  });
  return downloaded(tab, async () => {
    await tab.press("Export everything");
    await eventually(() => isSaved || button(tab, answer).isVisible());
    if (!isSaved) await pressInDialog(tab, answer);
  });
}

/** Run in the page: all that the site keeps in the browser, whatever its shape, as one text. */
async function readStorage() {
  const done = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  const asText = async (value) => {
    const isBytes = value instanceof ArrayBuffer || ArrayBuffer.isView(value);
    if (isBytes || value instanceof Blob) return new Blob([value]).text();
    if (typeof value !== "object" || value === null) return String(value);
    return (await Promise.all(Object.entries(value).flat().map(asText))).join("\n");
  };
  const found = [{ ...localStorage }];
  for (const { name } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    for (const table of database.objectStoreNames) {
      const store = database.transaction(table).objectStore(table);
      found.push(await Promise.all([done(store.getAllKeys()), done(store.getAll())]));
    }
    database.close();
  }
  return asText(found);
}

/** Waits until nothing more is being written, and gives all that is stored. */
export async function saved({ page }) {
  let [last, since] = [undefined, 0];
  await eventually(async () => {
    const asked = Date.now();
    const stored = await page.evaluate(readStorage);
    if (stored !== last) [last, since] = [stored, Date.now()];
    return asked - since >= SAVED_WITHIN_MS;
  });
  return last;
}

export async function reload(tab) {
  await saved(tab);
  await tab.page.reload();
}

/** Whether a text has these words, as they are or anywhere in a run of base64 or base32. */
export function mentions(content, words) {
  const forms = (group, encode) =>
    Array.from({ length: group }, (_, skip) => {
      const bytes = Buffer.from(words).subarray(skip);
      return encode(bytes.subarray(0, bytes.length - (bytes.length % group)));
    });
  const encoded = [...forms(3, (bytes) => bytes.toString("base64")), ...forms(5, base32)];
  return [words, ...encoded].some((form) => form && content.includes(form));
}
