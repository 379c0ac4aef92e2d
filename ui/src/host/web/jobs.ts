/** The second thread, for the game's jobs, so that input never waits for one. */
import { serve } from "./remote";
import init, { run } from "./wasm/hanoi_jobs";

const calls = { run };

export type Calls = typeof calls;

serve(init().then(() => calls));
