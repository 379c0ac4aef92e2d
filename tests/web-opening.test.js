import assert from "node:assert/strict";
import { eventually } from "./support/app.js";
import { webTest } from "./support/browser.js";

webTest(
  "the page paints that it is loading, and fetches the game once, before its styles have come",
  async (tab, { site }) => {
    const { page } = tab;
    const held = new Promise((resolve) => page.route(/\.css$/, resolve));
    site.served.length = 0;
    await page.reload({ waitUntil: "commit" });
    const styles = await held;
    const paints = () => performance.getEntriesByName("first-contentful-paint").length;
    await eventually(() => page.evaluate(paints), 1);
    assert.equal(await page.evaluate(() => document.body.textContent.trim()), "Loading the game…");
    const fetches = () => site.served.filter(({ name }) => name.endsWith(".wasm")).length;
    await eventually(fetches, 1);

    await styles.continue();
    await tab.shows("AAA");
    assert.deepEqual([await page.locator("#loading").count(), fetches()], [0, 1]);
  },
  { serviceWorkers: "block" },
);
