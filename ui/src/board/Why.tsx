import type { JSX } from "preact";
import { type Aim, act } from "../host";
import { board, onFrame } from "../host/game";
import { Diagram } from "../parts/Diagram";
import { Dialog } from "../shell/Dialog";
import { closeDialog, currentDialog, openDialog } from "../shell/navigation";
import { t } from "../text";
import { link, stacksOf } from "../text/aims";
import { sentences } from "../text/format";
import "./Why.css";

/** The sheet is open for as long as the chain is true of the board. */
export function followWhys(): void {
  onFrame(({ events, view }) => {
    const dialog = currentDialog.peek();
    if (!dialog && events.some(({ type }) => type === "explained")) openDialog("why");
    else if (dialog === "why" && view.board.chain.length === 0) closeDialog();
  });
}

function choose(aim: Aim): void {
  closeDialog();
  act({ type: "aim", aim });
}

export function WhySheet(): JSX.Element {
  const { chain } = board.value;
  return (
    <Dialog
      title={t("why-title")}
      class="sheet why"
      description={sentences(...chain.map(link), t("why-choose"))}
    >
      <ol class="unbulleted">
        {chain.map((aim, index) => (
          <li key={aim.step.disc}>
            <button type="button" onClick={() => choose(aim)}>
              <span aria-hidden>
                <Diagram pegs={stacksOf(aim)} />
              </span>
              {link(aim, index)}
            </button>
          </li>
        ))}
      </ol>
      <p class="muted">{t("why-choose")}</p>
    </Dialog>
  );
}
