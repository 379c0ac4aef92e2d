/** What the site shows before any script has run, or if none does. */
import { createHash } from "node:crypto";
import { CATALOGUES } from "../catalogue.ts";

/** With no script there is no knowing the player's language. */
const t = (id: string): string => CATALOGUES.find(({ tag }) => tag === "en")?.t(id) ?? id;

/** It cannot wait for the stylesheet, and so cannot use its colours by name. */
export const STYLE = `#loading, .unstarted { position: fixed; inset: 0; background: Canvas;
  background: light-dark(#faf5ec, #14110f); color: CanvasText; font-family: system-ui, sans-serif }
  #loading { display: grid; gap: 1rem; place-content: center; justify-items: center }
  #loading progress { accent-color: #f2b84b }`;

/** What lets that past the content security policy. */
export const STYLE_HASH = `'sha256-${createHash("sha256").update(STYLE).digest("base64")}'`;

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
