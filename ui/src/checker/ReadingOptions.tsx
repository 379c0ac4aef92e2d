import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TextField, VERBATIM } from "../parts/TextField";
import { t } from "../text";
import { editReading, reading } from "./checking";
import "./ReadingOptions.css";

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
      <TextField
        label={t("checker-peg-names")}
        value={pegNames}
        placeholder={t("checker-peg-names-example")}
        onInput={(pegNames) => editReading({ pegNames })}
        {...VERBATIM}
      />
      <Switch name="destinationFirst" label={t("checker-destination-first")} />
      <Switch name="last" label={t("checker-last")} />
    </details>
  );
}
