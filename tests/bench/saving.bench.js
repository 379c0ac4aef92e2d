import { watch } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { eventually } from "../support/app.js";
import { keyLatenciesMs, withApp } from "./measure.js";
import { median, report } from "./report.js";
import { withResults } from "./stores.js";

async function paintedMs(app) {
  await pause(1000);
  return (await keyLatenciesMs(app, "1221".repeat(10))).map(({ painted }) => painted);
}

const [veteran, full, empty] = [await withResults(10_000), [], []];
for (let round = 0; round < 3; round++) {
  full.push(...(await withApp(paintedMs, veteran())));
  empty.push(...(await withApp(paintedMs)));
}
report("key to frame with 10,000 results, median", {
  value: median(full),
  unit: "ms",
  baseline: median(empty),
  of: "an empty store",
  atMost: 1.2,
});

// Each round finishes a game, so that a game and a result are due, and is killed as a file is being written.
const KILLS = 200;
const app = (await withResults(1000))();
const ask = (query) => app.run((query) => __TAURI_INTERNALS__.invoke("query", { query }), query);
const pegs = (letters) => [...letters].map((peg) => ({ board: { type: "activate", peg } }));
let [losses, torn, saved] = [0, 0, 1000];
try {
  for (let kill = 0; kill <= KILLS; kill++) {
    await app.launch();
    const { total } = await ask({ records: { type: "games", only: null, skip: 0, take: 0 } });
    const [moves, notice] = [
      Number(await app.text("[data-stat=moves]")),
      await app.text(".notices"),
    ];
    if (total < saved || (kill > 0 && moves < 6) || /readable/.test(notice)) losses++;
    if (notice) torn++;
    if (kill === KILLS) break;
    saved = total;

    await app.dispatch({ board: { type: "restart" } }, ...pegs("ACABCBACBABC"));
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
