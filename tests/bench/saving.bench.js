import { mkdirSync, readFileSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { App, eventually } from "../support/app.js";
import { keyLatenciesMs, startMs, withApp } from "./measure.js";
import { median, report } from "./report.js";

const sample = JSON.parse(readFileSync("crates/game/tests/saves/version-1/records.json", "utf8"));

function withResults(count) {
  const app = new App();
  const { log, ...result } = sample.records.games[0];
  const games = Array.from({ length: count }, (_, index) => ({
    ...result,
    date: new Date(Date.UTC(2026, 0, 1, index)).toISOString(),
    log: index >= count - 200 ? log : undefined,
  }));
  const records = JSON.stringify({ ...sample, records: { ...sample.records, games } });
  mkdirSync(app.data);
  for (const file of ["records.json", "records.json.bak"])
    writeFileSync(join(app.data, file), records);
  return app;
}

const [full, empty] = [10_000, 0].map((count) => ({ count, starts: [], latencies: [] }));
for (let round = 0; round < 15; round++) {
  for (const { count, starts, latencies } of [full, empty]) {
    await withApp(
      async (app) => {
        starts.push(await startMs(app));
        if (round % 5 > 0) return;
        await pause(1000);
        latencies.push(...(await keyLatenciesMs(app, 40)).map(({ painted }) => painted));
      },
      count ? withResults(count) : new App(),
    );
  }
}
for (const [name, key] of [
  ["start to playable", "starts"],
  ["key to frame", "latencies"],
]) {
  const [value, baseline] = [median(full[key]), median(empty[key])];
  report(`${name} with 10,000 results, median`, {
    value,
    unit: "ms",
    baseline,
    of: "an empty store",
    atMost: 1.2,
  });
}

// Each round finishes a game, so that both shelves are due, and is killed as a file is being written.
const KILLS = 200;
const app = withResults(1000);
const ask = (query) => app.run((query) => __TAURI_INTERNALS__.invoke("query", { query }), query);
const pegs = (letters) => [...letters].map((peg) => ({ type: "activate", peg }));
let [losses, torn, saved] = [0, 0, 1000];
try {
  for (let kill = 0; kill <= KILLS; kill++) {
    await app.launch();
    const { total } = await ask({ type: "games", only: null, skip: 0, take: 0 });
    const [moves, notice] = [
      Number(await app.text("[data-stat=moves]")),
      await app.text(".notices"),
    ];
    if (total < saved || (kill > 0 && moves < 6) || /readable/.test(notice)) losses++;
    if (notice) torn++;
    if (kill === KILLS) break;
    saved = total;

    await app.dispatch({ type: "restart" }, ...pegs("ACABCBACBABC"));
    await eventually(() => app.stored("game.json").play.current.journal, "begin AC AB CB AC BA BC");
    let changesLeft = 1 + Math.floor(Math.random() * 12);
    const watcher = watch(app.data);
    const moment = new Promise((resolve) =>
      watcher.on("change", () => --changesLeft === 0 && resolve()),
    );
    await app.dispatch(...pegs("AC"));
    await Promise.race([moment, pause(1000)]);
    await app.kill();
    watcher.close();
  }
} finally {
  await app.dispose();
}
report(`losses of saved data in ${KILLS} kills, ${torn} of which tore a file`, {
  value: losses,
  unit: "in all",
  atMost: 0,
});
