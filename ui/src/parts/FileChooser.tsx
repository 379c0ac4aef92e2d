import { Files } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { t } from "../text";
import "./FileChooser.css";

type Take = (files: File[]) => void;

/** A drop counts anywhere on the page, where a browser would otherwise leave the app for the file. */
function useDrops(chooseFiles: Take): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const handle = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") chooseFiles([...event.dataTransfer.files]);
    };
    const listening = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, handle, { signal: listening.signal });
    return () => listening.abort();
  }, [chooseFiles]);
  return isOver;
}

function take(input: HTMLInputElement, chooseFiles: Take): void {
  if (input.files?.length) chooseFiles([...input.files]);
  // The same files, chosen again once they have been corrected, must count as a change.
  input.value = "";
}

export function FileChooser({ limits, onFiles }: { limits: string; onFiles: Take }): JSX.Element {
  const [isOver, id] = [useDrops(onFiles), useId()];
  return (
    <div class="file-chooser" data-over={isOver}>
      <label class="button">
        <Files aria-hidden />
        {t("class-choose")}
        <input
          type="file"
          multiple
          aria-describedby={id}
          onChange={({ currentTarget }) => take(currentTarget, onFiles)}
        />
      </label>
      <small id={id}>{limits}</small>
    </div>
  );
}
