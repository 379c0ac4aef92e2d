/** Finds every view and dialog by pressing every button, so that new ones need no listing. */
import { eventually, SLIPPED } from "./app.js";

/** Run in the page: presses these buttons in turn, and names the screen that they lead to. */
async function walk(path, fromPlay) {
  // Lets the page and the game finish with whatever was just asked of them.
  const settle = async () => {
    for (let round = 0; round < 3; round++) {
      await __TAURI_INTERNALS__.invoke("query", { query: { puzzles: { type: "presets" } } });
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }
  };
  if (fromPlay) {
    document.querySelector("dialog[open]")?.dispatchEvent(new Event("cancel"));
    await __TAURI_INTERNALS__.invoke("dispatch", {
      // Some buttons are named after the puzzle, which an earlier press may have changed.
      intents: [
        { assignment: { type: "leave" } },
        { play: { type: "chooseCode", code: "classic-3A-3C" } },
      ],
    });
    await settle();
    document.querySelector("nav button").click();
    await settle();
  }
  for (const name of path) {
    buttons().get(name)?.click();
    await settle();
  }
  return (
    document.querySelector("dialog[open] h2, .pupil h2")?.textContent ??
    document.querySelector(".class-page > header h2")?.textContent.replace(/^/, "Teach: ") ??
    (document.querySelector(".presenting") && "Present") ??
    [...document.querySelectorAll("nav [aria-current], .pages :checked + span")]
      .map((each) => each.textContent)
      .join(", ")
  );
}

const follow = (app, path) => app.run(walk, path, true);

/** Calls `inspect` with the name of each screen, while it is showing. Returns the names. */
export async function tour(app, inspect) {
  await app.dispatch({ settings: { type: "set", setting: { motion: "reduced" } } });
  await app.keys(SLIPPED);
  await app.wins(9);
  await inspect("Solved");
  await app.press("Play again");
  await app.keys("..uh1");
  // The first step only redoes the move that was undone.
  await app.dispatch({ board: { type: "stepForward" } }, { board: { type: "stepForward" } });
  await app.find(".playback");
  await inspect("Auto-solve");
  await app.dispatch({ play: { type: "chooseCode", code: "noAC.CB-BCBCA-ACBAC" } });
  await app.find(".goal-card");
  await inspect("A puzzle");
  await app.press("Back to the classic tower");
  await app.press("Teach");
  await app.press("Checker");
  await (await app.find(".checker textarea")).sendKeys("AC AB CB AB");
  await app.press("Check");
  await app.find(".marking figure");
  await inspect("A verdict");
  await app.press("Class");
  await app.press("Records");
  await app.press("Review");
  await app.find(".review");
  await inspect("Review");

  await app.run(() => {
    // The system's own file dialog is not ours to inspect.
    const { fetch } = window;
    window.fetch = (url, options) =>
      /(export|import)_file/.test(url) ? new Promise(() => {}) : fetch(url, options);
    // The chapters' puzzles and the past games lead only to what was seen above.
    // The header is the same everywhere, so it is tried from Play alone.
    // They go by name, since a press may add others before them.
    window.buttons = () => {
      const scope =
        document.querySelector("dialog[open]") ??
        document.querySelector("main:not(.play)") ??
        document;
      const all = scope.querySelectorAll("button:not(.tiles *, [data-game] *), .pages label");
      return new Map(Array.from(all, (each) => [each.ariaLabel ?? each.textContent, each]));
    };
  });
  const paths = new Map([[await follow(app, []), []]]);
  for (const [name, path] of paths) {
    await eventually(() => follow(app, path), name);
    await inspect(name);
    for (const button of await app.run(() => [...buttons().keys()])) {
      const reached = await app.run(walk, [button], false);
      // A view reopens at its last page, so the way to a page has to name it.
      const way = reached.includes(", ") ? reached.split(", ") : [...path, button];
      if (!paths.has(reached)) paths.set(reached, way);
      if (reached !== name) await follow(app, path);
    }
  }
  return [...paths.keys()];
}
