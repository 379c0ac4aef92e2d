import { onFrame } from "../../game";
import { landingMs } from "../../pace";
import { openDialog } from "../navigation";

/** Opens the dialog for each review that the game begins, once a replay's last disc has landed. */
export function followReviews(): void {
  onFrame(({ events, view }) => {
    if (!events.some(({ type }) => type === "reviewing")) return;
    const inFlight = events.some(({ type }) => type === "moved");
    setTimeout(() => openDialog("review"), inFlight ? landingMs(view, false) : 0);
  });
}
