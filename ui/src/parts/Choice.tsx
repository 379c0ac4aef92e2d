import type { JSX } from "preact";
import "./Choice.css";

export type Props<Value extends string | number> = {
  legend: string;
  label: (option: Value) => string;
  options: readonly Value[];
  value: Value;
  onChange: (value: Value) => void;
};

/** One of a few, side by side. */
export function Choice<Value extends string>(props: Props<Value>): JSX.Element {
  const { legend, label, options, value, onChange } = props;
  return (
    <div class="choice" role="radiogroup" aria-label={legend}>
      <p aria-hidden>{legend}</p>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={legend}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{label(option)}</span>
          </label>
        ))}
      </div>
    </div>
  );
}
