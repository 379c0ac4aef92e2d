/** Runs a copy of the project's scripts on a machine whose every program is a stand-in. */
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../scripts/lib/run.js";

const COPIED = [
  "scripts",
  "package.json",
  "src-tauri/icons/AppIcon.appiconset",
  "src-tauri/PrivacyInfo.xcprivacy",
];

export class Machine {
  root = fs.mkdtempSync(join(tmpdir(), "hanoi-"));
  #bin = join(this.root, "bin");
  #log = join(this.root, "log");

  /** @param programs The shell script of each program, by its name. */
  constructor(context, programs) {
    context.after(() => fs.rmSync(this.root, { recursive: true }));
    for (const path of COPIED)
      fs.cpSync(join(ROOT, path), join(this.root, path), { recursive: true });
    this.write("Cargo.toml", '[workspace.package]\nversion = "3.14.15"\n');
    const note = `fs.appendFileSync("${this.#log}", process.argv.slice(5).join(" ") + "\\n")`;
    this.write("npm.js", `import fs from "node:fs"; ${note}`);
    const cargo = `echo '{ "target_directory": "target" }'`;
    const always = { cargo, rustc: "echo /", env: 'exec /usr/bin/env "$@"', sudo: 'exec "$@"' };
    for (const [name, script] of Object.entries({ ...always, ...programs })) {
      this.write(`bin/${name}`, `#!/bin/sh\necho "${name} $*" >> ${this.#log}\n${script}\n`);
    }
  }

  write(path, content = "") {
    fs.mkdirSync(join(this.root, path, ".."), { recursive: true });
    fs.writeFileSync(join(this.root, path), content, { mode: 0o755 });
  }

  /** Gives each command that the script ran, on a line of its own. */
  run(script, { platform = "linux", ...env } = {}) {
    this.write("log");
    const pretend = `data:text/javascript,Object.defineProperty(process, "platform", { value: "${platform}" })`;
    spawnSync(process.execPath, ["--import", pretend, `scripts/${script}.js`], {
      cwd: this.root,
      env: { PATH: this.#bin, npm_execpath: join(this.root, "npm.js"), ...env },
    });
    return fs.readFileSync(this.#log, "utf8").replaceAll(`${this.root}/`, "");
  }
}
