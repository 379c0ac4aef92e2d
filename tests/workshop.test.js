/** The workshop in the real window, whose policy and engine are not the web build's. */
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { appTest, eventually } from "./support/app.js";
import { explorer, model, openInWindow, RUNAWAYS, writeInWindow } from "./support/workshop.js";

async function run(app, code, expected) {
  await writeInWindow(app, code);
  await app.press("Run");
  await eventually(() => app.text("[data-verdict]"), expected, 90_000);
}

appTest(
  "Python runs within its limits, reaches nothing, and the program is kept",
  async (app, context) => {
    const requests = [];
    const server = createServer((request, response) =>
      response.end(String(requests.push(request.url))),
    );
    await once(server.listen(0, "127.0.0.1"), "listening");
    context.after(() => server.close());
    const address = `http://127.0.0.1:${server.address().port}/`;

    await openInWindow(app);
    for (const [code, why] of RUNAWAYS) await run(app, code, why);
    await app.press("Run");
    await app.press("Stop");
    await app.sees(".run-outcome", "Stopped.");
    await run(app, explorer(address), /reached \[\] of 8/);
    await run(app, model("tower"), /^Passed/);
    await app.shows("CCC");

    // Even a program that had the frame itself would find no way out.
    await app.driver.switchTo().frame(0);
    const reached = await app.run(async (address) => {
      const ways = {
        fetch: () => fetch(address, { mode: "no-cors" }),
        command: () => fetch("ipc://localhost/export_file", { method: "POST" }),
        bridge: () => __TAURI_INTERNALS__.invoke,
        page: () => parent.document.title,
        database: () => indexedDB.open("tower-of-hanoi"),
      };
      const tries = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
      return Object.keys(ways).filter((_, at) => tries[at].status === "fulfilled");
    }, address);
    await app.driver.switchTo().defaultContent();
    assert.deepEqual([reached, requests], [[], []]);

    await app.quit();
    await app.launch();
    await openInWindow(app);
    await app.sees(".cm-content", /move\(n, src, dst\)/);
    await app.sees(".bench-heading :checked", /passed/);
  },
);
