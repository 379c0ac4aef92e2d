import type { JSX } from "preact";
import type { Props } from "./Choice";

/** One of many, or of a few where there is no room to show them all. */
export function Select<Value extends string | number>(props: Props<Value>): JSX.Element {
  const { legend, label, options, value, onChange } = props;
  return (
    <label class="field">
      <span class="unseen">{legend}</span>
      <select
        value={value}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex] ?? value)}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {label(option)}
          </option>
        ))}
      </select>
    </label>
  );
}
