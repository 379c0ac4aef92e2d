import { Channel, invoke } from "@tauri-apps/api/core";
import type { Answer, Errand, Frame, Intent, Query } from "./bindings";

export function subscribe(onFrame: (frame: Frame) => void): Promise<void> {
  return invoke("subscribe", { frames: new Channel(onFrame) });
}

export function dispatch(intents: Intent[]): Promise<void> {
  return invoke("dispatch", { intents });
}

export function query(query: Query): Promise<Answer> {
  return invoke("query", { query });
}

export function runErrand(errand: Errand): Promise<void> {
  return invoke("run_errand", { errand });
}
