/** The second thread, for searches and reviews, so that input never waits for one. */
import { serve } from "./remote";
import init, { answer, search } from "./wasm/hanoi_jobs";

const calls = { answer, search };

export type Calls = typeof calls;

serve(init().then(() => calls));
