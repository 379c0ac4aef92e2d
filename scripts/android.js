/** Builds the APK and the AAB. More words go to `tauri android build`, such as `--debug`. */
import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { buildPage } from "./lib/app.js";
import { WORDS } from "./lib/files.js";
import { output, tool } from "./lib/run.js";
import { requireAll } from "./lib/sdk.js";
import { setUp, TO_LINK } from "./lib/setup.js";
import { WITH_VERSION } from "./lib/version.js";

const { env } = process;
/** Where Android Studio puts the SDK on Linux, macOS and Windows. */
const usualPlaces = ["Android/Sdk", "Library/Android/sdk", "AppData/Local/Android/Sdk"];
const sdk = [env.ANDROID_HOME, ...usualPlaces.map((place) => join(homedir(), place))].find(isThere);
const ndk = [env.NDK_HOME, env.ANDROID_NDK_HOME, sdk && newestIn(join(sdk, "ndk"))].find(isThere);
const javac = env.JAVA_HOME ? join(env.JAVA_HOME, "bin", "javac") : "javac";
const java = Number(output(javac, ["--version"])?.match(/\d+/)?.[0]);

/** @param {string | undefined} folder */
function isThere(folder) {
  return folder && existsSync(folder);
}

/** @param {string} folder A folder of folders named for their versions. */
function newestIn(folder) {
  const versions = existsSync(folder) ? readdirSync(folder) : [];
  const newest = versions.sort(new Intl.Collator("en", { numeric: true }).compare).at(-1);
  return newest && join(folder, newest);
}

requireAll("The Android build", [
  [java >= 17, "A JDK, 17 or later. Install one, and set JAVA_HOME to its folder."],
  [sdk, "The Android SDK. Install Android Studio, or set ANDROID_HOME to the SDK's folder."],
  [
    ndk && existsSync(join(ndk, "toolchains", "llvm")),
    'The Android NDK. Install "NDK (Side by side)" in the SDK Manager, or set NDK_HOME to its folder.',
  ],
  [output("rustup", ["--version"]), "rustup, to add Rust's Android targets: https://rustup.rs"],
]);
setUp(TO_LINK);
buildPage();
Object.assign(env, { ANDROID_HOME: sdk, NDK_HOME: ndk });
tool("tauri", "android", "build", "--ci", ...WITH_VERSION, ...WORDS);
