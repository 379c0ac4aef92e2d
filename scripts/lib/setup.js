/** Installs what a command needs and is missing, or says exactly what to install. */
import { existsSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fail, npm, output, ROOT, run } from "./run.js";

/**
 * Names that differ between Debian's and Ubuntu's releases are joined by "|".
 * @typedef {{ present: () => boolean, apt: string, dnf: string, pacman: string }} Need
 */

/** @param {string} program */
const onPath = (program) =>
  (process.env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, program)));

/** @param {string} file A file in the system's libexec, or wherever the distribution keeps those. */
const installed = (file) =>
  [
    "/usr/libexec",
    "/usr/lib",
    "/usr/lib64",
    `/usr/lib/${process.arch === "arm64" ? "aarch64" : "x86_64"}-linux-gnu`,
  ].some((folder) => existsSync(join(folder, file)));

/** @type {(present: () => boolean, apt: string, dnf?: string, pacman?: string) => Need} */
const need = (present, apt, dnf = apt, pacman = dnf) => ({ present, apt, dnf, pacman });

/** @type {Need[]} */
export const TO_LINK = [need(() => onPath("cc"), "build-essential", "gcc", "base-devel")];

/** Tauri compiles a Windows resource even when it is only being checked. */
export const TO_CROSS_CHECK = [...TO_LINK, need(() => onPath("llvm-rc"), "llvm")];

/** @type {Need[]} */
export const TO_BUILD = [
  ...TO_LINK,
  need(() => onPath("pkg-config"), "pkg-config", "pkgconf-pkg-config", "pkgconf"),
  need(
    () => output("pkg-config", ["--exists", "webkit2gtk-4.1", "dbus-1"]) !== undefined,
    "libwebkit2gtk-4.1-dev libdbus-1-dev",
    "webkit2gtk4.1-devel dbus-devel",
    "webkit2gtk-4.1 dbus",
  ),
  // WebKit plays sound through GStreamer.
  need(
    () => installed("gstreamer-1.0/libgstautodetect.so"),
    "gstreamer1.0-plugins-good",
    "gstreamer1-plugins-good",
    "gst-plugins-good",
  ),
];

/** The first has the same engine and no window around it, and runs the tests in half the time. */
export const CHROMIUMS = [
  "chromium-headless-shell",
  "chromium",
  "google-chrome",
  "chromium-browser",
];

/** @type {Need[]} */
export const TO_DRIVE = [
  ...TO_BUILD,
  need(
    () => onPath("WebKitWebDriver"),
    "webkit2gtk-driver|webkitgtk-webdriver",
    "webkitgtk6.0",
    "webkitgtk-6.0",
  ),
  need(() => onPath("xvfb-run"), "xvfb", "xorg-x11-server-Xvfb", "xorg-server-xvfb"),
  need(() => onPath("xauth"), "xauth", "xorg-x11-xauth", "xorg-xauth"),
  need(() => onPath("dbus-run-session"), "dbus", "dbus-daemon", "dbus"),
  need(() => installed("at-spi-bus-launcher"), "at-spi2-core"),
  need(() => onPath("pgrep"), "procps", "procps-ng"),
  need(() => onPath("orca"), "orca"),
  need(() => onPath("setxkbmap"), "x11-xkb-utils", "setxkbmap", "xorg-setxkbmap"),
  need(() => CHROMIUMS.some(onPath), "chromium-headless-shell|chromium", "chromium"),
  need(() => ["firefox", "firefox-esr"].some(onPath), "firefox-esr|firefox", "firefox"),
  need(() => onPath("openbox"), "openbox"),
  need(() => onPath("xdotool"), "xdotool"),
  need(() => onPath("xwd"), "x11-apps", "xwd", "xorg-xwd"),
];

/** GNU time gives a process's peak memory. */
export const TO_MEASURE = [...TO_DRIVE, need(() => onPath("time"), "time")];

export const TO_PICTURE = [
  ...TO_DRIVE,
  need(() => onPath("ffmpeg"), "ffmpeg", "ffmpeg-free", "ffmpeg"),
];

/** @param {string} names Of one package. With none on offer, apt is left to complain of the first. */
function nameOnOffer(names) {
  const [first = names, ...others] = names.split("|");
  /** @param {string} name */
  const isOnOffer = (name) => output("apt-get", ["install", "--simulate", name]) !== undefined;
  return others.length === 0 || isOnOffer(first) ? first : (others.find(isOnOffer) ?? first);
}

/** @param {Need[]} needs */
function installOnLinux(needs) {
  const missing = needs.filter(({ present }) => !present());
  if (missing.length === 0) return;
  /** @param {"apt" | "dnf" | "pacman"} manager */
  const names = (manager) => missing.map((each) => each[manager]).join(" ");
  const sudo = process.getuid?.() === 0 ? [] : ["sudo"];
  if (!onPath("apt-get") || !sudo.every(onPath)) {
    fail(`Some system packages are missing. Install them as root, then try again:
  Debian, Ubuntu  apt-get install ${names("apt").replaceAll(/\|\S+/g, "")}
  Fedora          dnf install ${names("dnf")}
  Arch            pacman -S ${names("pacman")}`);
  }
  console.log("Some system packages are missing. Looking them up.");
  const apt = [...sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"];
  run("env", [...apt, "update"]);
  const packages = names("apt").split(" ").map(nameOnOffer);
  console.log(`Installing system packages: ${packages.join(" ")}`);
  run("env", [...apt, "install", "--yes", "--no-install-recommends", ...packages]);
}

function checkToolchain() {
  if (!output("cargo", ["--version"])) fail("Rust is missing. Install it from https://rustup.rs.");
  if (process.platform === "darwin" && !output("xcode-select", ["--print-path"])) {
    fail("Apple's command line tools are missing. Install them with: xcode-select --install");
  }
  const vswhere = `${process.env["ProgramFiles(x86)"]}/Microsoft Visual Studio/Installer/vswhere.exe`;
  if (process.platform === "win32" && !existsSync(vswhere)) {
    fail(
      'The Microsoft C++ Build Tools are missing. Install their "Desktop development with C++".',
    );
  }
}

function installNpmPackages() {
  /** @param {string} file */
  const changed = (file) => statSync(join(ROOT, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed("node_modules/.package-lock.json") < changed("package-lock.json")) {
    npm(["ci", "--include=dev", "--no-audit", "--no-fund"]);
  }
}

/** @param {Need[]} needs The system packages to have on Linux. */
export function setUp(needs) {
  checkToolchain();
  if (process.platform === "linux") installOnLinux(needs);
  installNpmPackages();
}
