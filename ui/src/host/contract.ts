import type { ReadonlySignal } from "@preact/signals";
import type { AnyAnswer, Export, Frame, Intent, Query } from "./bindings";

export type Haptic = "landing" | "refusal";

export type LargeFile = { url: string; bytes: number };

/** How the game can be installed, if it can: at a press, or by hand from Safari's menu. */
export type Installing = (() => void) | "byHand" | undefined;

/** What the page needs of whatever runs the game. `#host` is Tauri's, or in the web build the worker's. */
export type Host = {
  /**
   * Frames begin once the `first` intents have opened an address. After `onFailure` the game is
   * gone, and only a reload brings it back.
   */
  subscribe(first: Intent[], onFrame: (frame: Frame) => void, onFailure: () => void): Promise<void>;
  dispatch(intents: Intent[]): Promise<void>;
  /** There is no answer if a deep search failed. The game goes on, and can be asked again. */
  query(query: Query): Promise<AnyAnswer | undefined>;
  /** How these two end comes as an event, unless they are cancelled. */
  exportFile(what: Export): Promise<void>;
  importFile(): Promise<void>;
  /** Offers a file to be saved under a name. It is false if cancelled, and fails with the reason. */
  saveFile(name: string, content: Blob): Promise<boolean>;
  /** A phone's app has no way to. */
  print?: () => void;
  /** Large files that few players need. Once fetched, they are there offline too. */
  fetchAndKeep(files: LargeFile[], onBytes: (bytes: number) => void): Promise<Blob[]>;
  haptic(kind: Haptic): void;
  /** It fails where there is no full screen to be had. */
  fillScreen(on: boolean): Promise<void>;
  /** The app is now in this language, and has this name in it. */
  showLanguage(tag: string, title: string): void;
  /** On a first visit, when the page's files are not on the device: resolves once it is playable. */
  firstDownload?: Promise<void>;
  /** The page's own address, where it has one that can be shared. */
  site?: string;
  /** Where the saved files may be deleted unasked. An installed game's are kept. */
  eviction?: { isPossible: ReadonlySignal<boolean>; installing: ReadonlySignal<Installing> };
};
