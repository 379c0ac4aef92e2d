import "./errors";
import { type JSX, render } from "preact";
import { applyAppearance } from "./appearance";
import { connect } from "./game";
import { giveHaptics } from "./haptics";
import { links, send } from "./host";
import { playSounds } from "./sound/player";
import { announce } from "./speech/announcer";
import { followToday } from "./today";
import { App } from "./views/App";
import { followBack } from "./views/back";
import { followImports } from "./views/dialogs/ImportPreview";
import { Failure } from "./views/Failure";
import { followReviews } from "./views/review/follow";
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
  followBack();
  followReviews();
  followImports();
  followToday();
  show(<App />);
  started = true;
  announce();
  if (links?.followed) send({ type: "chooseCode", code: links.followed });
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
