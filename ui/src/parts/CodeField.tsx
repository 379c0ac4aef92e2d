import type { JSX } from "preact";

type Props = { label: string; value: string; onInput: (value: string) => void };

export function CodeField({ label, value, onInput }: Props): JSX.Element {
  return (
    <label class="field code-field">
      {label}
      <input
        type="text"
        dir="ltr"
        value={value}
        placeholder="classic-CCA-AAC"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}
