export function percentile(values, fraction) {
  return values.toSorted((a, b) => a - b)[Math.ceil(fraction * values.length) - 1];
}

export const median = (values) => percentile(values, 0.5);

const short = (value) => Number(value.toPrecision(3));

/** Prints a figure beside its baseline and its target. A miss fails the run. */
export function report(name, { value, unit, baseline, of, atMost, atLeast }) {
  const figure = baseline === undefined ? value : value / baseline;
  const met = figure >= (atLeast ?? 0) && figure <= (atMost ?? Infinity);
  const ratio =
    baseline === undefined ? "" : ` = ${short(figure)} × ${of} (${short(baseline)} ${unit})`;
  const target =
    atMost === undefined ? (atLeast ? `at least ${atLeast}` : "none") : `at most ${atMost}`;
  console.log(
    `${met ? "ok  " : "MISS"} ${name}: ${short(value)} ${unit}${ratio}; target ${target}`,
  );
  if (!met) process.exitCode = 1;
}
