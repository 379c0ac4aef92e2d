import "./errors";
import { render } from "preact";
import { applyAppearance } from "./appearance";
import { connect } from "./game";
import { giveHaptics } from "./haptics";
import { links, send } from "./host";
import { playSounds } from "./sound/player";
import { announce } from "./speech/announcer";
import { t } from "./text";
import { App } from "./views/App";
import { followBack } from "./views/back";
import { followReviews } from "./views/review/follow";
import "./styles/index.css";

const root = document.querySelector("#app") ?? document.body;

function start(): void {
  applyAppearance();
  playSounds();
  giveHaptics();
  followBack();
  followReviews();
  render(<App />, root);
  announce();
  if (links?.followed) send({ type: "chooseCode", code: links.followed });
  requestAnimationFrame(() => performance.mark("playable"));
}

// Drawing only once the font is in saves laying the page out twice.
Promise.all([connect(), document.fonts.load("1em Inter").catch(() => {})]).then(start, (error) => {
  root.textContent = t("app-cannot-start");
  reportError(error);
});
