import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readLocales } from "./lib/locales.js";
import { checkMessages } from "./lib/messages.js";
import { fail, ROOT } from "./lib/run.js";

const code = readdirSync(join(ROOT, "ui"), { recursive: true, encoding: "utf8" })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => readFileSync(join(ROOT, "ui", path), "utf8"));
const { types, faults } = checkMessages(readLocales(), code.join("\n"));
writeFileSync(
  join(ROOT, "ui/src/text/messages.d.ts"),
  `// Generated from ui/locales by \`npm run messages\`.\n${types}`,
);
if (faults.length > 0) fail(faults.join("\n"));
