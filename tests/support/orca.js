/** Real Orca beside the app. It has no synthesiser here, but its log holds all that it would say. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { eventually } from "./app.js";
import { xdotool } from "./desktop.js";

export class Orca {
  home = mkdtempSync(join(tmpdir(), "hanoi-orca-"));
  log = join(this.home, "log");
  heard = 0;

  async start() {
    mkdirSync(join(this.home, "orca"));
    const unbuffered = "import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n";
    writeFileSync(join(this.home, "orca", "orca-customizations.py"), unbuffered);
    const env = {
      ...process.env,
      XDG_DATA_HOME: this.home,
      XDG_CONFIG_HOME: this.home,
      XDG_RUNTIME_DIR: this.home,
      GSETTINGS_BACKEND: "memory",
      LANG: "C.UTF-8",
      SPEECHD_CMD: "/bin/false",
    };
    this.process = spawn("orca", ["--debug-file", this.log], { env, stdio: "ignore" });
    await this.hears(/Screen reader on/);
    return this;
  }

  async stop() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
    rmSync(this.home, { recursive: true, force: true });
  }

  /** Everything said since the last thing that was waited for. */
  news() {
    const lines = readFileSync(this.log, "utf8").matchAll(
      /SPEECH OUTPUT: '(.*)' ?(?:voice=\w+)? ?\{/g,
    );
    return [...lines].map(([, words]) => words.trim()).slice(this.heard);
  }

  /** Waits for some words, and returns all that was said up to them. */
  async hears(pattern) {
    const news = await eventually(
      () => this.news(),
      (news) => pattern.test(news.join(" ")),
    );
    this.heard += news.length;
    return news;
  }

  /** Waits until Orca has followed the focus, where it does so in silence. */
  reaches(pattern) {
    const places = () => [...readFileSync(this.log, "utf8").matchAll(/locusOfFocus: \[(.*?)\]/g)];
    return eventually(() => places().at(-1)[1], pattern);
  }

  /** Presses a real key, and waits for the answer. */
  press(key, pattern) {
    xdotool("key", key);
    return this.hears(pattern);
  }
}
