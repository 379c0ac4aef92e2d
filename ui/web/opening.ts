/** What the site shows before any script has run, or if none does. */
import { CATALOGUES } from "../catalogue.ts";

/** With no script there is no knowing the player's language. */
const t = (id: string): string => CATALOGUES.find(({ tag }) => tag === "en")?.t(id) ?? id;

/** It cannot wait for the stylesheet, and so cannot use its colours by name. */
export const STYLE = `#loading, .unstarted { position: fixed; inset: 0; background: Canvas;
  background: light-dark(#faf5ec, #14110f); color: CanvasText; font-family: system-ui, sans-serif }
  #loading { display: grid; gap: 1rem; place-content: center; justify-items: center }
  .unstarted { padding: 1rem }
  #loading progress { accent-color: #f2b84b }`;

/**
 * It is written for any browser, and fetches the words only if they are needed. `:has()` came with
 * each of the oldest browsers, and so tells them from older ones.
 */
export const unfitness = (needsHost: boolean): string => `(function () {
  var cause = ${needsHost ? 'location.protocol === "file:" ? "disk" : ' : ""}
    !(window.CSS && CSS.supports("selector(:has(a))")) ? "old" : !window.WebAssembly && "wasm";
  if (cause) document.documentElement.setAttribute("data-unfit", cause);
  ${needsHost ? 'if (cause) document.head.appendChild(document.createElement("script")).src = "unfit.js";' : ""}
})();`;

const WORDS = Object.fromEntries(
  CATALOGUES.map(({ tag, t }) => [
    tag.slice(0, 2),
    { title: t("app-title"), disk: t("unfit-disk"), old: t("unfit-old"), wasm: t("unfit-wasm") },
  ]),
);

/** Says why the game cannot run here, in the player's language. It too is written for any browser. */
export const UNFIT = `(function say(words) {
  var root = document.documentElement, cause = root.getAttribute("data-unfit");
  if (!cause) return;
  if (!document.getElementById("app")) return void setTimeout(function () { say(words); }, 20);
  var tag = [/[?&]lang=(\\w*)|$/.exec(location.search)[1]].concat(navigator.languages || navigator.language, "en")
    .map(function (wish) { return String(wish).slice(0, 2).toLowerCase(); })
    .filter(function (wish) { return words[wish]; })[0];
  root.lang = tag;
  root.dir = tag === "ar" ? "rtl" : "ltr";
  document.getElementById("loading").style.display = "none";
  var page = document.getElementById("app");
  page.innerHTML = '<main class="unstarted"><h1></h1><p role="alert"></p></main>';
  page.querySelector("h1").textContent = document.title = words[tag].title;
  page.querySelector("p").textContent = words[tag][cause];
})(${JSON.stringify(WORDS).replace(/[^ -~]/g, (symbol) => `\\u${symbol.charCodeAt(0).toString(16).padStart(4, "0")}`)});`;

const LOADING = `<div id="loading" role="status">
  <svg width="96" height="64" aria-hidden="true" stroke="#f2b84b" stroke-width="16" stroke-linecap="round">
  <path d="M36 12h24M22 32h52M8 52h80"/></svg><span>${t("app-loading")}</span><progress aria-hidden="true"></progress></div>`;

/** What is left when no script runs, as in a sandboxed frame, which is refused even the styles. */
const LAST_RESORT = `<main class="page failure unstarted"><h1>${t("app-title")}</h1>
  <p>${t("failure-to-start")}</p><p>${t("failure-in-frame")}</p>
  <p><a href="" target="_blank">${t("failure-open")}</a></p></main>`;

/** A stylesheet in the body holds up only what follows it, and the scripts. */
export function withOpening(html: string): string {
  const [stylesheet = ""] = /<link rel="stylesheet"[^>]*>/.exec(html) ?? [];
  return html
    .replace(stylesheet, "")
    .replace('<div id="app">', (app) => LOADING + stylesheet + app + LAST_RESORT);
}
