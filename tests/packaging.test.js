import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { misnamed, PRODUCTS } from "../scripts/lib/licences.js";
import { Machine } from "./support/stand-ins.js";

const json = (path) => JSON.parse(readFileSync(path, "utf8"));

for (const product of PRODUCTS) {
  test(`${product.file} names the crates that are shipped`, () =>
    assert.deepEqual(misnamed(product), [], "They have changed: run `npm run licences`."));
}

test("each npm package in the page has its licence among the app's resources", () => {
  const resources = Object.keys(json("src-tauri/tauri.conf.json").bundle.resources);
  // These have no licence file of their own, or the same as their author's other packages.
  const elsewhere = [
    [/^@fluent\/bundle$/, "/Fluent.txt"],
    [/^pyodide$/, "/Pyodide.txt"],
    [/^@preact\/signals-core$/, "/signals/"],
    [/^(@codemirror|@lezer|@marijn|crelt|style-mod|w3c-keyname)/, "/@codemirror/view/"],
  ];
  const place = (name) => elsewhere.find(([names]) => names.test(name))?.[1] ?? `/${name}/`;
  const unlicensed = Object.entries(json("package-lock.json").packages)
    .filter(([path, { dev }]) => path && !dev)
    .map(([path]) => path.replace("node_modules/", ""))
    // Pyodide needs these only for its types, and in Node.
    .filter((name) => !["@types/emscripten", "ws"].includes(name))
    .filter((name) => !resources.some((file) => file.includes(place(name))));
  assert.deepEqual(unlicensed, []);
});

test("the Android build is given the version in Cargo.toml", (context) => {
  const machine = new Machine(context, { cc: "", javac: "echo javac 21", rustup: "echo rustup" });
  machine.write("sdk/ndk/28.0/toolchains/llvm");
  const ran = machine.run("android", { ANDROID_HOME: join(machine.root, "sdk") });
  assert.match(ran, /^tauri android build .*--config {"version":"3\.14\.15"}/m);
});

test("the iOS build is given the version, and a project with the privacy manifest", (context) => {
  const apple = ["xcrun", "xcode-select", "pod", "rustup"].map((name) => [name, "echo here"]);
  const manifest = "src-tauri/gen/apple/Sources/PrivacyInfo.xcprivacy";
  const xcodegen = `test -f ${manifest} && echo "with the manifest" >> log; true`;
  const machine = new Machine(context, { ...Object.fromEntries(apple), xcodegen });
  const build = /^tauri ios build .*--config {"version":"3\.14\.15"}/m;
  const first = machine.run("ios", { platform: "darwin" });
  assert.match(first, /ios init.*\nxcodegen generate.*\nwith the manifest\ntauri ios build/);
  assert.match(first, build);
  // Generating it again would undo whatever has been set in Xcode.
  const second = machine.run("ios", { platform: "darwin" });
  assert.doesNotMatch(second, /ios init|xcodegen generate/);
  assert.match(second, build);
});

/** An apt that lacks one package, and that stops the script once asked to install. */
const aptWithout = (name) => ({
  "apt-get": `case "$*" in *" ${name}" | *--yes*) exit 100 ;; esac`,
});

test("the web build installs a linker", (context) => {
  const ran = new Machine(context, aptWithout("nothing")).run("web");
  assert.match(ran, /^apt-get install --yes .*build-essential/m);
});

for (const [offered, lacking] of [
  ["webkit2gtk-driver", "webkitgtk-webdriver"],
  ["webkitgtk-webdriver", "webkit2gtk-driver"],
]) {
  test(`WebKit's driver is installed where its name is ${offered}`, (context) => {
    const machine = new Machine(context, aptWithout(lacking));
    machine.write("tests/any.test.js");
    const [install] = /^apt-get install --yes.*/m.exec(machine.run("test"));
    assert.deepEqual(install.match(/webkit\S*driver/g), [offered]);
  });
}

test("a release is drafted with what was built, and says what is missing", (context) => {
  const machine = new Machine(context, { gh: "" });
  machine.write("out/game.deb");
  const draft = (ios) => {
    const jobs = { linux: { result: "success" }, ios: { result: ios } };
    return machine.run("release", { JOBS: JSON.stringify(jobs), GITHUB_REF_NAME: "v1.0.0" });
  };
  const command = "gh release create v1.0.0 --draft --generate-notes";
  assert.equal(draft("success"), `${command} out/game.deb\n`);
  const notes = "These builds failed, and are missing from this release: ios.";
  assert.equal(draft("failure"), `${command} --notes ${notes} out/game.deb\n`);
});
