import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../parts/Button";
import { t } from "../text";
import { sentences } from "../text/format";
import "./Failure.css";

/** Stands in for the whole app when there is no game: what has happened, and a way on. */
export function Failure({ started }: { started: boolean }): JSX.Element {
  const framed = !started && window.top !== window;
  const news = useRef<HTMLParagraphElement>(null);
  // The focus is what every screen reader follows.
  useLayoutEffect(() => news.current?.focus(), []);
  const cannotStart = sentences(t("failure-to-start"), framed && t("failure-in-frame"));
  return (
    <main class="page failure">
      <h1>{t("app-title")}</h1>
      <p ref={news} tabIndex={-1}>
        {started ? t("failure-in-play") : cannotStart}
      </p>
      <div class="actions">
        {framed ? (
          <a class="button primary" href={location.href} target="_blank" rel="noopener">
            {t("failure-open")}
          </a>
        ) : (
          <Button look="primary" label={t("failure-reload")} onPress={() => location.reload()} />
        )}
      </div>
      {/* A frame may forbid the link to open. */}
      {framed && <p class="muted">{location.href}</p>}
    </main>
  );
}
