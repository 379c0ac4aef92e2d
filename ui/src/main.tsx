import "./errors";
import { type JSX, render } from "preact";
import { applyAppearance } from "./appearance";
import { connect } from "./game";
import { giveHaptics } from "./haptics";
import { send } from "./host";
import { playSounds } from "./sound/player";
import { announce } from "./speech/announcer";
import { focusWhatIsClicked } from "./speech/focus";
import { followToday } from "./today";
import { App } from "./views/App";
import { followAddress } from "./views/address";
import { followImports } from "./views/dialogs/ImportPreview";
import { Failure } from "./views/Failure";
import { followWhys } from "./views/play/Why";
import { followReviews } from "./views/review/follow";
import { ignoreSecondTaps } from "./views/taps";
import "./styles/index.css";

const root = document.querySelector("#app") ?? document.body;

let started = false;

function show(page: JSX.Element): void {
  for (const opening of document.querySelectorAll("#loading, .unstarted")) opening.remove();
  render(page, root);
}

const fail = (): void => show(<Failure started={started} />);

function start(): void {
  applyAppearance();
  playSounds();
  giveHaptics();
  ignoreSecondTaps();
  focusWhatIsClicked();
  followReviews();
  followWhys();
  followImports();
  followToday();
  // People type numbers as their system writes them, whatever language the app is in.
  send({ type: "decimalComma", on: (1.5).toLocaleString().includes(",") });
  announce();
  followAddress();
  show(<App />);
  started = true;
  requestAnimationFrame(() => performance.mark("playable"));
}

// Drawing only once the font is in saves laying the page out twice.
Promise.all([connect(fail), document.fonts.load("1em Inter").catch(() => {})]).then(
  start,
  (error) => {
    fail();
    reportError(error);
  },
);
