import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Checker } from "./checker/Checker";
import { Class } from "./classes/Class";
import { Choice } from "./parts/Choice";
import { page, TABS, turnTo } from "./shell/navigation";
import { Pages } from "./shell/Pages";
import { focusView } from "./speech/focus";
import { t } from "./text";
import "./cardPages.css";

export default function Teach(): JSX.Element {
  // On the first visit its code arrives after the focus has gone looking for it.
  useLayoutEffect(focusView, []);
  const choice = (
    <Choice
      legend={t("teach-pages")}
      label={(page) => t("teach-page", { page })}
      options={TABS.teach}
      value={TABS.teach.find((name) => name === page.value) ?? "class"}
      onChange={turnTo}
    />
  );
  return (
    <Pages view="teach" choice={choice}>
      {page.value === "class" && <Class />}
      {page.value === "checker" && <Checker />}
    </Pages>
  );
}
