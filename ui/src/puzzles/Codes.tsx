import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { appraise, ask } from "../host";
import { board, view } from "../host/game";
import { CopyCode, CopyLink } from "../parts/Copy";
import { CodeField } from "../parts/TextField";
import { openLink, play } from "../shell/navigation";
import { speak } from "../speech/voice";
import { t } from "../text";
import { refusal, unplayable } from "../text/refusals";

/** Opens a code or a link, or else says why it cannot. */
async function follow(text: string): Promise<string | undefined> {
  const destination = (await ask({ shell: { type: "link", text } }))?.destination;
  if (destination?.type === "nowhere") return refusal(destination.why, view.peek());
  if (destination?.type === "link") return void openLink(text);
  const appraisal = await appraise(text);
  if (appraisal.type !== "playable") return unplayable(appraisal.why);
  play({ type: "chooseCode", code: text });
  return undefined;
}

export function CodeOpener(): JSX.Element {
  const [code, setCode] = useState("");
  const [fault, setFault] = useState("");
  const edit = (code: string): void => {
    setCode(code);
    setFault("");
  };
  const open = async (event: Event): Promise<void> => {
    event.preventDefault();
    const fault = await follow(code);
    if (!fault) return;
    setFault(fault);
    speak(fault);
  };
  return (
    <section class="card">
      <h3 class="unseen">{t("puzzles-codes")}</h3>
      <form onSubmit={open}>
        <CodeField label={t("puzzles-code")} value={code} onInput={edit} />
        <button type="submit" class="button">
          {t("puzzles-open")}
        </button>
      </form>
      {fault && <p class="refusal">{fault}</p>}
    </section>
  );
}

export function CodeToCopy({ code }: { code: string }): JSX.Element {
  return (
    <div class="actions">
      <code>{code}</code>
      <CopyCode code={code} />
      <CopyLink code={code} />
    </div>
  );
}

export function BoardCode(): JSX.Element {
  const { code } = board.value;
  return (
    <section class="card on-board">
      <h3>{t("puzzles-on-board")}</h3>
      <CodeToCopy code={code} />
    </section>
  );
}
