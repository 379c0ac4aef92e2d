import { render } from "preact";
import { applyAppearance } from "./appearance";
import { connect } from "./game";
import { playSounds } from "./sound/player";
import { announce } from "./speech/announcer";
import { App } from "./views/App";
import "./styles/index.css";

// Drawing only once the font is in saves laying the page out twice.
await Promise.all([connect(), document.fonts.load("1em Inter")]);
applyAppearance();
playSounds();
render(<App />, document.querySelector("#app") ?? document.body);
announce();
requestAnimationFrame(() => performance.mark("playable"));
