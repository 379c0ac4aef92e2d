/** Off a desktop, the board's rarer controls are under More. */
import { eventually, isSecondTap } from "./app.js";
import { messagesOf } from "./messages.js";

const ENGLISH = messagesOf("en");
const UNDER_MORE = ["play-nudge", "play-redo", "history-title", "app-mute", "help-title"];

/**
 * Presses the button of this name, opening More first if it is there, and leaves More closed.
 * `how` is "tap" or "click", and `t` gives the page's words.
 */
export async function reach(page, name, how, t = ENGLISH) {
  const button = (name) => page.getByRole("button", { name, exact: true });
  const press = async (control) => {
    await eventually(() => control.evaluate(isSecondTap), false);
    await control[how]();
  };
  const [control, more] = [button(name), button(t("play-more"))];
  if (!UNDER_MORE.some((id) => t(id) === name)) return press(control);

  await control.or(more).first().waitFor();
  if (await control.isVisible()) return press(control);
  await press(more);
  await press(control);
  const sheet = page.locator(".more-sheet");
  await sheet.evaluateAll(([open]) => open?.dispatchEvent(new Event("cancel")));
  await sheet.waitFor({ state: "detached" });
}
