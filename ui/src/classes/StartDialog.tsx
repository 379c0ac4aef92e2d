import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { send, wellFormed } from "../host";
import { Refusal } from "../parts/Refusal";
import { useEvents } from "../parts/useEvents";
import { Dialog } from "../shell/Dialog";
import { currentDialog, openDialog, teach } from "../shell/navigation";
import { takeScreen } from "../shell/screen";
import { t } from "../text";
import { pupilsLink } from "./address";
import "./dialogs.css";

const asked = signal({ link: "", title: "" });

export function askClass(link: string, title: string): void {
  asked.value = { link, title };
  openDialog("start");
}

function Form(): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const { link, title } = asked.value;
  useLayoutEffect(() => queueMicrotask(() => field.current?.focus()), []);
  useEvents((event) => event.type === "opened" && show(event.id));
  const start = (event: Event): void => {
    event.preventDefault();
    send({ classes: { type: "start", link, class: wellFormed(field.current?.value ?? "") } });
  };
  return (
    <Dialog title={title} class="teach-dialog">
      <form onSubmit={start}>
        <label class="field">
          {t("start-class")}
          <input
            ref={field}
            type="text"
            dir="auto"
            maxLength={80}
            enterkeyhint="go"
            aria-describedby="class-about"
          />
        </label>
        <small id="class-about">{t("start-class-about")}</small>
        <Refusal />
        <button type="submit" class="button primary">
          {t("start-lesson")}
        </button>
      </form>
    </Dialog>
  );
}

/** Shows a class its link. It must follow a press, or there is no full screen. */
export function show(id: string): void {
  if (pupilsLink("")) takeScreen();
  teach("start", id);
}

export const StartDialog = (): JSX.Element | null =>
  currentDialog.value === "start" ? <Form /> : null;
