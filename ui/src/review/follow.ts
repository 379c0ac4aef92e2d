import { onFrame } from "../host/game";
import { landingMs } from "../host/pace";
import { currentDialog, openDialog } from "../shell/navigation";

/** A replay may end while another dialog is in use. Its review can be asked for again. */
function open(): void {
  if (!currentDialog.value) openDialog("review");
}

/** Opens the dialog for each review that the game begins, once a replay's last disc has landed. */
export function followReviews(): void {
  onFrame(({ events, view }) => {
    if (!events.some(({ type }) => type === "reviewing")) return;
    const inFlight = events.some(({ type }) => type === "moved");
    setTimeout(open, inFlight ? landingMs(view, false) : 0);
  });
}
