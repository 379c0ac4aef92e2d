/** The second thread, for the game's jobs, so that input never waits for one. */
import { serve } from "./remote";
import init, { run } from "./wasm/hanoi_jobs";

const calls = { run };

export type Calls = typeof calls;

// The first message is its WebAssembly, and the rest are calls.
addEventListener("message", ({ data }) => serve(init({ module_or_path: data }).then(() => calls)), {
  once: true,
});
