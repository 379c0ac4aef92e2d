import { Channel, invoke } from "@tauri-apps/api/core";
import { getCurrentWindow } from "@tauri-apps/api/window";
import type { AnyAnswer } from "./bindings";
import type { Host } from "./contract";
import { readBase64, readImport, wellFormed } from "./read";

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
const IS_PHONE = /Android|Mac OS/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

export const host: Host = {
  subscribe: (intents, onFrame) => invoke("subscribe", { intents, frames: new Channel(onFrame) }),
  dispatch: (intents) => invoke("dispatch", { intents }),
  query: async (query) => (await invoke<AnyAnswer | null>("query", { query })) ?? undefined,
  exportFile: (what) => invoke("export_file", { what }),
  importFile: async (file) =>
    invoke("import_file", { dropped: file && [file.size, wellFormed(await readImport(file))] }),
  fetchOwn: (url) => fetch(url),
  locate: async (url) => url,
  saveFile: async (name, content) =>
    invoke("save_file", { name, base64: await readBase64(content) }),
  print: IS_PHONE ? undefined : () => print(),
  fetchAndKeep: (files) => Promise.all(files.map(async ({ url }) => (await fetch(url)).blob())),
  showLanguage: (_tag, title) => void invoke("set_title", { title }),
  // WebKit's own full screen needs a fresh click, and forgets the click if a frame arrives during it.
  fillScreen: (on) => getCurrentWindow().setFullscreen(on),
  haptic: (kind) => void invoke("haptic", { kind }),
};
