import { statSync } from "node:fs";
import { withPhone } from "../support/browser.js";
import { FROM_DISK, ONE_FILE } from "../support/files.js";
import { median, report } from "./report.js";

const ROUNDS = 9;

const times = { site: [], file: [] };
await withPhone(async (_, { site, context }) => {
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, address] of Object.entries({ site: site.url, file: FROM_DISK })) {
      // Each is a first visit.
      const visitor = await context.browser().newContext();
      const page = await visitor.newPage();
      await page.goto(address, { waitUntil: "commit" });
      const playable = () => performance.getEntriesByName("playable")[0]?.startTime;
      times[name].push(
        await (await page.waitForFunction(playable, 0, { polling: 200 })).jsonValue(),
      );
      await visitor.close();
    }
  }
});

report("the one file's size", { value: statSync(ONE_FILE).size / 1e6, unit: "MB", atMost: 11 });
report(`the one file, from a disk to playable, median of ${ROUNDS}`, {
  value: median(times.file),
  unit: "ms",
  baseline: median(times.site),
  of: "the site from a local server",
  atMost: 2,
});
