import "./shell/errors";
import { type JSX, render } from "preact";
import { App } from "./App";
import { followVisibility, hiding } from "./board/visibility";
import { followWhys } from "./board/Why";
import type { Intent } from "./host";
import { beginReading, connect } from "./host/game";
import { followToday, today } from "./host/today";
import { refuseStrayDrops } from "./parts/drops";
import { followReviews } from "./review/follow";
import { firstVisit, followAddress } from "./shell/address";
import { applyAppearance } from "./shell/appearance";
import { Failure } from "./shell/Failure";
import { followLanguage, openLanguage } from "./shell/language";
import { followPages } from "./shell/navigation";
import { adoptions, forgetOldDrafts } from "./shell/oldDrafts";
import { ignoreSecondTaps } from "./shell/taps";
import { keepTextLive } from "./shell/translated";
import { giveHaptics } from "./sound/haptics";
import { playSounds } from "./sound/player";
import { focusWhatIsClicked } from "./speech/focus";
import { narrate, narrateWith } from "./speech/narrator";
import { followImports } from "./storage/ImportPreview";
import { storageNarration } from "./storage/words";
import { t } from "./text";
import "./shell/base.css";
import "./shell/forced-colours.css";
import "./parts/common.css";
import "./parts/utilities.css";

const root = document.querySelector("#app") ?? document.body;

let started = false;

function show(page: JSX.Element): void {
  for (const standIn of document.querySelectorAll("#loading, .unstarted")) standIn.remove();
  render(page, root);
}

async function start(): Promise<void> {
  await followLanguage();
  applyAppearance();
  playSounds();
  giveHaptics();
  ignoreSecondTaps();
  refuseStrayDrops();
  focusWhatIsClicked();
  followReviews();
  followWhys();
  followImports();
  followToday();
  followVisibility();
  followPages();
  forgetOldDrafts();

  narrateWith("storage", storageNarration);
  narrate();
  followAddress();
  show(<App />);
  beginReading();
  started = true;
  requestAnimationFrame(() => performance.mark("playable"));
}

function open(): void {
  keepTextLive();
  const opening = openLanguage().then(() =>
    document.querySelector("#loading span")?.replaceChildren(t("app-loading")),
  );
  // With no messages to say it in, the page's own last resort is uncovered.
  const fail = (): void =>
    void opening.then(
      () => show(<Failure started={started} />),
      () => document.querySelector("#loading")?.remove(),
    );
  const first: Intent[] = [
    { shell: { type: "today", day: today.peek() } },
    hiding(),
    ...adoptions(),
    firstVisit(),
  ];
  Promise.all([connect(first, fail), opening]).then(start, (error) => {
    fail();
    reportError(error);
  });
}

// In a browser that cannot run the game, the page itself says why.
if (!document.documentElement.dataset.unfit) open();
