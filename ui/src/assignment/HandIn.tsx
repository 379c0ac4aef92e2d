import { Download, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { CopyButton } from "../parts/Copy";
import { shareText } from "../parts/clipboard";
import { Save } from "../parts/Save";
import { Scroller } from "../parts/Scroller";
import { useAnswer } from "../parts/useAnswer";
import { Dialog } from "../shell/Dialog";
import { t } from "../text";
import { NextPupil } from "./NextPupil";
import "./HandIn.css";

export function HandIn({ name }: { name: string }): JSX.Element | null {
  const line = useAnswer({ assignment: { type: "handIn" } }, view.value.revisions.works).answer
    ?.line;
  if (!line) return null;
  const file = `hanoi-${name.replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")}.txt`;
  return (
    <Dialog title={t("pupil-hand-in")} class="hand-in" description={t("hand-in-about")}>
      <p>{t("hand-in-about")}</p>
      <div class="actions">
        <CopyButton label={t("hand-in-copy")} done={t("hand-in-copied")} content={line} />
        {"share" in navigator && (
          <Button icon={Share2} label={t("hand-in-share")} onPress={() => shareText(line)} />
        )}
        <Save icon={Download} label={t("hand-in-save")} name={file} text={() => `${line}\n`} />
      </div>
      <Scroller class="line" label={t("hand-in-line")}>
        <code data-hand-in translate={false}>
          {line}
        </code>
      </Scroller>
      <NextPupil />
    </Dialog>
  );
}
