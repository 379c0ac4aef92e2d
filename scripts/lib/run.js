import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}\n`);
  process.exit(1);
}

/**
 * Runs a program at the project's root, with no shell, and stops the script if it fails.
 * @param {string} program
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function run(program, args, env = {}) {
  const options = { cwd: ROOT, env: { ...process.env, ...env } };
  const { status, error } = spawnSync(program, args, { ...options, stdio: "inherit" });
  if (error) fail(`Could not run ${program}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs programs in order, one on each core, and fails the script if any fails. What each prints is
 * held back until those before it are over, so that their reports do not mingle.
 * @param {Map<string, [string, string[]]>} commands By name.
 * @param {NodeJS.ProcessEnv} env
 */
export async function runSideBySide(commands, env) {
  const options = { cwd: ROOT, env: { ...process.env, ...env } };
  // Without room for all that it prints, a program would be stalled.
  const jobs = [...commands].map(([name, command]) => ({
    name,
    command,
    printed: new PassThrough({ highWaterMark: 2 ** 30 }),
  }));
  const waiting = jobs.values();
  /** @type {string[]} */
  const failed = [];
  const work = async () => {
    for (const { name, command, printed } of waiting) {
      const child = spawn(...command, options);
      for (const stream of [child.stdout, child.stderr]) stream.pipe(printed, { end: false });
      const [status] = await once(child, "close");
      if (status !== 0) failed.push(name);
      printed.end();
    }
  };
  const report = async () => {
    for (const { name, printed } of jobs) {
      console.log(`\n=== ${name} ===\n`);
      for await (const text of printed) process.stdout.write(text);
    }
  };
  await Promise.all([report(), ...Array.from({ length: availableParallelism() }, work)]);
  if (failed.length === 0) return;
  console.error(`\nFAILED: ${failed.join(", ")}`);
  // Exiting at once could cut the report short.
  process.exitCode = 1;
}

/**
 * What a program prints, or nothing if it is missing or fails.
 * @param {string} program
 * @param {string[]} args
 * @returns {string | undefined}
 */
export function output(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: ROOT, encoding: "utf8" });
  return status === 0 ? stdout : undefined;
}

/**
 * Runs npm through Node, because on Windows `npm` is a script that needs a shell.
 * @param {string[]} args
 */
export function npm(args) {
  const cli = process.env.npm_execpath ?? fail("Run this through npm, as the README shows.");
  run(process.execPath, [cli, ...args]);
}

/**
 * Runs a tool from the project's npm packages.
 * @param {string[]} command
 */
export function tool(...command) {
  npm(["exec", "--no", "--", ...command]);
}

/** @returns {string} Where cargo builds. */
export function targetFolder() {
  const metadata = output("cargo", ["metadata", "--format-version=1", "--no-deps"]) ?? "{}";
  return JSON.parse(metadata).target_directory;
}

/**
 * Where cargo leaves a program.
 * @param {"debug" | "release"} profile
 * @param {string} name
 * @returns {string}
 */
export function built(profile, name) {
  const suffix = process.platform === "win32" ? ".exe" : "";
  return join(targetFolder(), profile, name + suffix);
}
