/** Data folders as the app itself leaves them, so that they are in its current format. */
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { App, eventually } from "../support/app.js";
import { withApp } from "./measure.js";

function appWith(files) {
  const app = new App();
  mkdirSync(app.data);
  for (const [name, content] of files) writeFileSync(join(app.data, name), content);
  return app;
}

/** Lets `fill` use an app, and returns a maker of apps that start with what it stored. */
function filledBy(fill, first) {
  return withApp(async (app) => {
    await fill(app);
    await app.quit();
    const names = readdirSync(app.data).filter((name) => /\.json(\.bak)?$/.test(name));
    const files = names.map((name) => [name, readFileSync(join(app.data, name))]);
    return () => appWith(files);
  }, first);
}

/** `count` is a whole number of pages. */
export function withResults(count) {
  const sample = JSON.parse(readFileSync("crates/game/tests/saves/version-1/records.json", "utf8"));
  const { log, ...result } = sample.records.games[0];
  const games = Array.from({ length: count }, (_, index) => ({
    ...result,
    date: new Date(Date.UTC(2026, 0, 1, index)).toISOString(),
    log: index >= count - 200 ? log : undefined,
  }));
  const records = JSON.stringify({ ...sample, records: { ...sample.records, games } });
  const migrated = (app) =>
    eventually(() => app.stored("records.json").records.games.length, count / 200);
  return filledBy(migrated, appWith([["records.json", records]]));
}

/** Unfinished games on four pegs. No two share a goal, so each par takes a search of its own. */
export function withDeepPuzzles(count) {
  return filledBy(async (app) => {
    for (let index = 0; index < count; index++) {
      const smallest = [...index.toString(4).padStart(3, "0")].map((peg) => "ABCD"[peg]).join("");
      const code = `reve-12A-${smallest}CDDDDDDDD`;
      const current = () => app.stored("game.json").play.current;
      await app.dispatch({ play: { type: "chooseCode", code } });
      await eventually(() => current().puzzle, code);
      await app.keys("12");
      await eventually(() => current().journal, "begin AB");
    }
  });
}
