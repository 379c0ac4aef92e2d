import type { ReadonlySignal } from "@preact/signals";
import type { AnyAnswer, Export, Frame, Intent, Query } from "./bindings";

export type Haptic = "landing" | "refusal";

export type LargeFile = { url: string; bytes: number };

/** How the game can be installed, if it can: at a press, or by hand from Safari's menu. */
export type Installing = (() => void) | "byHand" | undefined;

/** The learning management system that an assignment has been opened in. */
export type Lms = {
  pupil: { id: string; name: string };
  /** What it had kept for this pupil when the page opened. */
  saved: string;
  /** Each says whether the LMS agreed. What it is told may be lost until it is committed. */
  tell(report: { score: number; isComplete: boolean; saved: string }): boolean;
  commit(): boolean;
};

/** What the one file's own script leaves for the page. */
export type Packed = {
  /** The link that a pupils' file opens on. */
  assignment?: string;
  lms?: Lms | "absent";
  has(path: string): boolean;
  read(path: string): Promise<Uint8Array<ArrayBuffer>>;
  /** Gives an address at which the file can be fetched. */
  locate(path: string): Promise<string>;
  import(path: string): Promise<unknown>;
  template(): Promise<string>;
};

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
  importFile(dropped?: File): Promise<void>;
  /** Offers a file to be saved under a name. It is false if cancelled, and fails with the reason. */
  saveFile(name: string, content: Blob): Promise<boolean>;
  /** A phone's app has no way to. */
  print?: () => void;
  /** One of the app's own files, and the address at which the browser can fetch it itself. */
  fetchOwn(url: string): Promise<Response>;
  locate(url: string): Promise<string>;
  /** It is there if the page is the one file. */
  packed?: Packed;
  /** Large files that few players need. Once fetched, they are there offline too. */
  fetchAndKeep(files: LargeFile[], onBytes: (bytes: number) => void): Promise<Blob[]>;
  haptic(kind: Haptic): void;
  /** It fails where there is no full screen to be had. */
  fillScreen(on: boolean): Promise<void>;
  /** The app is now in this language, and has this name in it. */
  showLanguage(tag: string, title: string): void;
  /** When the page's files have yet to be fetched or unpacked: resolves once it is playable. */
  firstDownload?: Promise<void>;
  /** The page's own address, where it has one that can be shared. */
  site?: string;
  /** Where the saved files may be deleted unasked. An installed game's are kept. */
  eviction?: { isPossible: ReadonlySignal<boolean>; installing: ReadonlySignal<Installing> };
};
