/** Files that are dropped on the page, which a browser would otherwise leave the app for. */
import { useEffect, useState } from "preact/hooks";

export type Take = (files: File[]) => void;

const hasFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes("Files");

/** Where nothing takes them, the pointer shows that they cannot be dropped. */
export function refuseStrayDrops(): void {
  const refuse = (event: DragEvent): void => {
    if (!hasFiles(event) || event.defaultPrevented || !event.dataTransfer) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = "none";
  };
  addEventListener("dragover", refuse);
  addEventListener("drop", refuse);
}

/** A drop counts anywhere on the page. Says whether files are being held over it. */
export function useDrops(take: Take): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const handle = (event: DragEvent): void => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") take([...(event.dataTransfer?.files ?? [])]);
    };
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, handle, { signal: listening.signal, capture: true });
    return () => listening.abort();
  }, [take]);
  return isOver;
}
