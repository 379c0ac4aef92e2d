/** Builds the IPA. More words go to `tauri ios build`, such as `--export-method`. */
import { cpSync, existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { buildPage } from "./lib/app.js";
import { WORDS } from "./lib/files.js";
import { output, ROOT, run, tool } from "./lib/run.js";
import { requireAll } from "./lib/sdk.js";
import { setUp } from "./lib/setup.js";
import { WITH_VERSION } from "./lib/version.js";

/** @type {(program: string, ...args: string[]) => boolean} */
const works = (program, ...args) => output(program, args) !== undefined;
const canBrew = works("brew", "--version");

requireAll("The iOS build", [
  [process.platform === "darwin", "macOS. Apple's tools run nowhere else."],
  [
    works("xcrun", "--sdk", "iphoneos", "--show-sdk-path"),
    "Xcode and its iOS SDK. Install it, then run: sudo xcode-select --switch /Applications/Xcode.app",
  ],
  [
    canBrew || (works("xcodegen", "--version") && works("pod", "--version")),
    "XcodeGen and CocoaPods, or Homebrew, with which Tauri installs them: https://brew.sh",
  ],
  [works("rustup", "--version"), "rustup, to add Rust's iOS targets: https://rustup.rs"],
]);
setUp([]);
buildPage();

// Only a Mac can generate the Xcode project, so it is not committed.
const project = join(ROOT, "src-tauri/gen/apple");
if (!existsSync(project)) tool("tauri", "ios", "init", "--ci", ...WITH_VERSION);
// It must be at the bundle's root, where Tauri puts no resource but Xcode puts any among the sources.
const privacy = join(project, "Sources/PrivacyInfo.xcprivacy");
const isInProject = existsSync(privacy);
cpSync(join(ROOT, "src-tauri/PrivacyInfo.xcprivacy"), privacy);
if (!isInProject) run("xcodegen", ["generate", "--spec", join(project, "project.yml")]);
// Not from `tauri icon`, which leaves an alpha channel that the App Store refuses.
const icon = join(project, "Assets.xcassets/AppIcon.appiconset");
rmSync(icon, { recursive: true, force: true });
cpSync(join(ROOT, "src-tauri/icons/AppIcon.appiconset"), icon, { recursive: true });

const signing = process.env.APPLE_DEVELOPMENT_TEAM ? [] : ["--no-sign"];
if (signing.length > 0) console.warn("UNSIGNED: APPLE_DEVELOPMENT_TEAM is not set.");
tool("tauri", "ios", "build", "--ci", ...WITH_VERSION, ...signing, ...WORDS);
