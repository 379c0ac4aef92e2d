import { render } from "preact";
import { applyAppearance } from "./appearance";
import { connect } from "./game";
import { giveHaptics } from "./haptics";
import { playSounds } from "./sound/player";
import { announce } from "./speech/announcer";
import { text } from "./text";
import { App } from "./views/App";
import { followBack } from "./views/back";
import "./styles/index.css";

const root = document.querySelector("#app") ?? document.body;

function start(): void {
  applyAppearance();
  playSounds();
  giveHaptics();
  followBack();
  render(<App />, root);
  announce();
  requestAnimationFrame(() => performance.mark("playable"));
}

// Drawing only once the font is in saves laying the page out twice.
Promise.all([connect(), document.fonts.load("1em Inter").catch(() => {})]).then(start, (error) => {
  root.textContent = text.app.cannotStart;
  reportError(error);
});
