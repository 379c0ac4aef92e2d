import type { InputHTMLAttributes, JSX } from "preact";
import "./TextField.css";

type Props = Pick<
  InputHTMLAttributes,
  "value" | "defaultValue" | "name" | "dir" | "placeholder" | "maxLength" | "inputMode" | "onBlur"
> & { label: string; onInput?: (value: string) => void };

/** For text that is not prose, and that a phone must not correct. */
export const VERBATIM = { autocomplete: "off", autocapitalize: "off", spellcheck: false } as const;

export function TextField({ label, onInput, ...rest }: Props): JSX.Element {
  return (
    <label class="field text-field">
      {label}
      <input
        type="text"
        onInput={({ currentTarget }) => onInput?.(currentTarget.value)}
        {...rest}
      />
    </label>
  );
}

export function CodeField(props: Props): JSX.Element {
  return <TextField dir="ltr" placeholder="classic-CCA-AAC" {...VERBATIM} {...props} />;
}
