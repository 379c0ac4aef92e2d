import { Download, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { AssignmentView } from "../host";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { CopyButton } from "../parts/Copy";
import { shareText } from "../parts/clipboard";
import { split } from "../parts/qrParts";
import { fileName, Save } from "../parts/Save";
import { Scroller } from "../parts/Scroller";
import { useAnswer } from "../parts/useAnswer";
import { Dialog } from "../shell/Dialog";
import { Qr } from "../shell/Qr";
import { t } from "../text";
import { assignmentName } from "../text/names";
import { NextPupil } from "./NextPupil";
import "./HandIn.css";

/** Long enough for a slow camera, and under three changes a second. */
const PART_MS = 350;
/** Nobody holds a phone still for longer than these take. */
const MOST_PARTS = 60;

function Code({ parts }: { parts: string[] }): JSX.Element {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    if (parts.length === 1) return;
    const timer = setInterval(() => setTurn((turn) => turn + 1), PART_MS);
    return () => clearInterval(timer);
  }, [parts]);
  return (
    <div data-hand-in-code>
      <Qr text={parts[turn % parts.length] ?? ""} label={t("hand-in-code")} />
    </div>
  );
}

export function HandIn(assignment: AssignmentView & { name: string }): JSX.Element | null {
  const { answer } = useAnswer({ assignment: { type: "handIn" } }, view.value.revisions.works);
  const [line, { name }] = [answer?.line ?? "", assignment];
  const parts = useMemo(() => split(line), [line]);
  if (!line) return null;
  const fits = parts.length <= MOST_PARTS;
  const about = fits ? t("hand-in-show") : t("hand-in-too-long");
  return (
    <Dialog title={t("pupil-hand-in")} class="hand-in" description={about}>
      <hgroup>
        <h3 dir="auto">{name}</h3>
        <p class="muted" dir="auto">
          {assignmentName(assignment)}
        </p>
        <p>{about}</p>
      </hgroup>
      {fits && <Code parts={parts} />}
      <div class="actions">
        <CopyButton label={t("hand-in-copy")} done={t("hand-in-copied")} content={line} />
        <Save
          icon={Download}
          label={t("hand-in-save")}
          name={fileName(`hanoi ${name}`, "txt")}
          content={() => `${line}\n`}
        />
        {"share" in navigator && (
          <Button icon={Share2} label={t("hand-in-share")} onPress={() => shareText(line)} />
        )}
        <NextPupil />
      </div>
      <details>
        <summary>{t("hand-in-line")}</summary>
        <p class="muted">{t("hand-in-about")}</p>
        <Scroller class="line" label={t("hand-in-line")}>
          <code data-hand-in translate={false}>
            {line}
          </code>
        </Scroller>
      </details>
    </Dialog>
  );
}
