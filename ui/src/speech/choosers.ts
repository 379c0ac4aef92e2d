/** Controls whose keys only the browser can act on. When speech has borrowed their focus, this does. */
import { asSentence } from "../text";

export const CHOOSERS = "select, [type=radio], [type=range]";

const STEPS: Record<string, number> = {
  ArrowRight: 1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Number.MAX_SAFE_INTEGER,
  Home: Number.MIN_SAFE_INTEGER,
};

/** What it is set to, in words. */
export function choiceOf(control: HTMLElement): string {
  const { labels, ariaValueText, value, type } = control as HTMLInputElement;
  const [option] = control instanceof HTMLSelectElement ? control.selectedOptions : [];
  return asSentence(
    option?.text ?? (type === "radio" ? labels?.[0]?.textContent : ariaValueText) ?? value,
  );
}

/** Does what the key would have done, and says whether it was one of these. */
export function choose(control: HTMLElement, { key }: KeyboardEvent): boolean {
  const isMirrored = /Left|Right/.test(key) && getComputedStyle(control).direction === "rtl";
  const step = (STEPS[key] ?? 0) * (isMirrored ? -1 : 1);
  if (!step) return false;
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = Math.max(0, Math.min(control.selectedIndex + step, control.length - 1));
  } else if (control instanceof HTMLInputElement && control.type === "range") {
    // Up is more.
    control.valueAsNumber += (/Up|Down/.test(key) ? -step : step) * Number(control.step || 1);
  } else {
    const group = [...document.getElementsByName(control.getAttribute("name") ?? "")];
    const next = key.startsWith("Arrow")
      ? group.at((group.indexOf(control) + step) % group.length)
      : control;
    next?.focus();
    next?.click();
    return true;
  }
  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
