import assert from "node:assert/strict";
import { VERSION } from "../scripts/lib/version.js";
import { webTest } from "./support/browser.js";

webTest(
  "About gives the version, and fetches the licences when asked, or when asked again",
  async (tab, { site }) => {
    await tab.page.evaluate(() => navigator.serviceWorker.ready);
    await tab.press("Learn");
    await tab.page.getByLabel("About").tap();
    await tab.sees(".about", (text) => text.includes(`version ${VERSION}.`));
    assert.ok(!site.served.some(({ name }) => name.startsWith("licences")));

    site.unreachable = /Rust\.txt/;
    await tab.page.getByText("Licences", { exact: true }).press("Enter");
    await tab.sees(".licences p", /could not be loaded/);
    site.unreachable = undefined;
    await tab.press("Try again");
    await tab.sees(".licences", /SIL Open Font License.*• wasm-bindgen /s);
    await tab.focusIs("Licences");
    assert.doesNotMatch(await tab.page.locator(".licences").textContent(), /• wry /);
    const overflow = (page) => page.scrollWidth - page.clientWidth;
    assert.equal(await tab.page.locator(".about").evaluate(overflow), 0);
    await tab.passesAxe();
  },
  { viewport: { width: 320, height: 568 } },
);
