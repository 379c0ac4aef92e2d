import "./errors";
import { type JSX, render } from "preact";
import { applyAppearance } from "./appearance";
import { connect } from "./game";
import { giveHaptics } from "./haptics";
import { followLanguage, openLanguage } from "./language";
import { playSounds } from "./sound/player";
import { announce } from "./speech/announcer";
import { focusWhatIsClicked } from "./speech/focus";
import { t } from "./text";
import { followToday } from "./today";
import { App } from "./views/App";
import { followAddress } from "./views/address";
import { followImports } from "./views/dialogs/ImportPreview";
import { Failure } from "./views/Failure";
import { followWhys } from "./views/play/Why";
import { followReviews } from "./views/review/follow";
import { ignoreSecondTaps } from "./views/taps";
import { keepTextLive } from "./views/translated";
import "./styles/index.css";

const root = document.querySelector("#app") ?? document.body;

let started = false;

function show(page: JSX.Element): void {
  for (const standIn of document.querySelectorAll("#loading, .unstarted")) standIn.remove();
  render(page, root);
}

/** With no messages to say it in, the page's own last resort is uncovered. */
const fail = (): void =>
  void opening.then(
    () => show(<Failure started={started} />),
    () => document.querySelector("#loading")?.remove(),
  );

async function start(): Promise<void> {
  await followLanguage();
  applyAppearance();
  playSounds();
  giveHaptics();
  ignoreSecondTaps();
  focusWhatIsClicked();
  followReviews();
  followWhys();
  followImports();
  followToday();

  announce();
  followAddress();
  show(<App />);
  started = true;
  requestAnimationFrame(() => performance.mark("playable"));
}

keepTextLive();
const opening = openLanguage().then(() =>
  document.querySelector("#loading span")?.replaceChildren(t("app-loading")),
);
Promise.all([connect(fail), opening]).then(start, (error) => {
  fail();
  reportError(error);
});
