import { Files } from "lucide-preact";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { t } from "../text";
import { type Take, useDrops } from "./drops";
import "./FileChooser.css";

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
