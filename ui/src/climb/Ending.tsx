import { Check, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { listenForKeys } from "../board/shortcuts";
import { type ClimbView, send } from "../host";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { CopyQuery } from "../parts/Copy";
import { Diagram } from "../parts/Diagram";
import { message } from "../speech/narrator";
import { t } from "../text";
import { whySlip } from "../text/coach";
import "./Ending.css";

export function Ending(climb: ClimbView): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    const listening = new AbortController();
    listenForKeys(listening.signal);
    heading.current?.focus();
    return () => listening.abort();
  }, []);
  const news = message.value;
  return (
    <section class="climb-ending">
      {news?.topic === "climb" && news.event === "refused" && <p class="refusal">{news.words}</p>}
      <header>
        <h3 ref={heading} tabIndex={-1}>
          {t("climb-reached", climb)}
        </h3>
        {climb.isNewBest && <p class="new-best">{t("climb-new-best")}</p>}
        <p class="muted">{t("climb-best", view.value)}</p>
      </header>
      <Button
        look="primary"
        label={t("climb-new")}
        onPress={() => send({ climb: { type: "new" } })}
      />
      <h3>{t("climb-retries")}</h3>
      <ul class="unbulleted">
        {climb.retries.map((retry, index) => (
          <li key={index}>
            <button type="button" onClick={() => send({ climb: { type: "retry", index } })}>
              <span aria-hidden>
                <Diagram pegs={retry.pegs} snug />
              </span>
              <span>
                {t("climb-retry", retry)} {retry.mended && <small>{t("reading-solved")}</small>}
              </span>
              {retry.mended ? <Check aria-hidden /> : <RotateCcw aria-hidden />}
            </button>
            {climb.slip && index === climb.retries.length - 1 && <p>{whySlip(climb.slip)}</p>}
          </li>
        ))}
      </ul>
      <div class="actions">
        <p class="muted">{t("climb-friend")}</p>
        <CopyQuery query={climb.link} />
      </div>
    </section>
  );
}
