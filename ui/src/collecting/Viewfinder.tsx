import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { send, wellFormed } from "../host";
import { Button } from "../parts/Button";
import { speak } from "../speech/voice";
import { t } from "../text";
import { type Trouble, watch } from "./camera";
import { Joiner, type Progress } from "./joiner";

function useIsHidden(): boolean {
  const [isHidden, setHidden] = useState(document.hidden);
  useLayoutEffect(() => {
    const note = (): void => setHidden(document.hidden);
    document.addEventListener("visibilitychange", note);
    return () => document.removeEventListener("visibilitychange", note);
  }, []);
  return isHidden;
}

/** The camera's picture, for as long as it is in view. Each hand-in that it sees goes to the game. */
export function Viewfinder(): JSX.Element {
  const video = useRef<HTMLVideoElement>(null);
  const [[joiner], isHidden] = [useState(() => new Joiner()), useIsHidden()];
  const [[trouble, setTrouble], [progress, setProgress]] = [
    useState<Trouble>(),
    useState<Progress>(),
  ];
  const take = (code: string): void => {
    const news = joiner.take(code, performance.now());
    if (news) setProgress(news);
    if (news?.line) send({ classes: { type: "collect", texts: [["", wellFormed(news.line)]] } });
  };
  useLayoutEffect(() => {
    if (!video.current || isHidden) return;
    const watching = new AbortController();
    watch(video.current, take, watching.signal).then((trouble) => {
      if (!trouble || watching.signal.aborted) return;
      setTrouble(trouble);
      speak(t("collect-trouble", { trouble }));
    });
    return () => watching.abort();
  }, [isHidden, trouble]);
  if (trouble)
    return (
      <div class="card">
        <p class="refusal">{t("collect-trouble", { trouble })}</p>
        <p class="muted">{t("collect-without")}</p>
        <Button label={t("not-loaded-retry")} onPress={() => setTrouble(undefined)} />
      </div>
    );
  return (
    <div class="viewfinder">
      <video ref={video} autoplay muted playsInline aria-hidden tabIndex={-1} />
      {progress && !progress.line && (
        <p>{t("collect-reading", { have: progress.have, count: progress.count })}</p>
      )}
    </div>
  );
}
