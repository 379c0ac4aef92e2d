import type { JSX } from "preact";

/** Where speech/voice.ts writes. One outside an open dialog is silent, so each dialog has its own. */
export function LiveRegion(): JSX.Element {
  return (
    <div class="unseen">
      <div aria-live="polite" />
      <div aria-live="assertive" />
    </div>
  );
}
