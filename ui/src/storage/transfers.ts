import { signal } from "@preact/signals";
import { exportFile } from "../host";

/** One file at a time: the system's own dialog may be open, or a large file on its way. */
export const isTransferring = signal(false);

export function transfer(begin: () => Promise<void>): void {
  isTransferring.value = true;
  begin().finally(() => {
    isTransferring.value = false;
  });
}

export function exportEverything(withPupils: boolean): void {
  transfer(() => exportFile({ type: "everything", withPupils }));
}
