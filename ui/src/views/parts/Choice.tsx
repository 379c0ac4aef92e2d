import type { JSX } from "preact";

type Props<Value extends string> = {
  words: Record<Value | "legend", string>;
  options: readonly Value[];
  value: Value;
  onChange: (value: Value) => void;
};

/** One of a few, side by side. */
export function Choice<Value extends string>(props: Props<Value>): JSX.Element {
  const { words, options, value, onChange } = props;
  return (
    <div class="choice" role="radiogroup" aria-label={words.legend}>
      <p aria-hidden>{words.legend}</p>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={words.legend}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{words[option]}</span>
          </label>
        ))}
      </div>
    </div>
  );
}
