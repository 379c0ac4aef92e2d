import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../text";
import { editReading, reading } from "./checking";

function Switch({
  name,
  label,
}: {
  name: "destinationFirst" | "last";
  label: string;
}): JSX.Element {
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={reading.value[name]}
        onChange={({ currentTarget }) => editReading({ [name]: currentTarget.checked })}
      />
      {label}
    </label>
  );
}

export function ReadingOptions(): JSX.Element {
  const { pegNames, destinationFirst, last } = reading.value;
  // An option that is in force is not hidden from someone who comes back to the page.
  const [inForce] = useState(pegNames !== "" || destinationFirst || last);
  return (
    <details class="reading-options" open={inForce}>
      <summary>{t("checker-options")}</summary>
      <label class="field code-field">
        {t("checker-peg-names")}
        <input
          type="text"
          value={pegNames}
          placeholder={t("checker-peg-names-example")}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onInput={({ currentTarget }) => editReading({ pegNames: currentTarget.value })}
        />
      </label>
      <Switch name="destinationFirst" label={t("checker-destination-first")} />
      <Switch name="last" label={t("checker-last")} />
    </details>
  );
}
