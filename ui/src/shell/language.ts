/** Decides the language: a link's, or else the one chosen in Settings, or else the system's. */
import { computed, effect, signal } from "@preact/signals";
import { change, firstDownload, send, showLanguage } from "../host";
import { view } from "../host/game";
import { recall, remember } from "../host/memory";
import { t } from "../text";
import { loaded } from "../text/current";
import { number } from "../text/format";
import { type Language, languageFor, languages, load } from "../text/languages";

/** A copy of the setting, so that its messages can be fetched while the game still is. */
const KEY = "tower-of-hanoi language";

/** It lasts for the visit, or until another is chosen. */
export const linked = signal(languageFor(new URLSearchParams(location.search).get("lang") ?? ""));

const setting = computed(() => view.value.settings.language);

/** What Settings shows as chosen. */
export const chosen = computed(() => linked.value ?? languageFor(setting.value ?? ""));

function preferred(...wishes: (string | null | undefined)[]): Language[] {
  return [...wishes, ...navigator.languages, "en"].flatMap((wish) => languageFor(wish ?? "") ?? []);
}

async function showTypeface(): Promise<void> {
  await firstDownload;
  document.fonts.clear();
  for (const face of loaded.peek()?.faces ?? []) document.fonts.add(face);
}

let latest = 0;

type Outcome = "adopted" | "failed" | "overtaken";

/** Takes the first that can be had. */
async function adopt(candidates: Language[]): Promise<Outcome> {
  const ticket = ++latest;
  for (const candidate of new Set(candidates)) {
    if (candidate.tag === loaded.peek()?.tag) return "adopted";
    // Waiting for the typeface saves laying the page out twice, but a first game comes sooner without.
    const next = await load(candidate, !firstDownload)
      // Any view may be showing by the time that the language is changed.
      .then((next) => (loaded.peek() ? next.complete().then(() => next) : next))
      .catch(() => undefined);
    if (ticket !== latest) return "overtaken";
    if (!next) continue;
    [loaded.value, isStandIn.value] = [next, false];
    showTypeface();
    Object.assign(document.documentElement, { lang: next.tag, dir: next.dir });
    document.title = t("app-title");
    showLanguage(next.tag, document.title);
    return "adopted";
  }
  return "failed";
}

/** Whether the page opened in another language than the one that was wanted. */
export const isStandIn = signal(false);

/** On a bad connection, the only language to be had may be one that nobody has asked for. */
export async function openLanguage(): Promise<void> {
  const wanted = preferred(linked.peek()?.tag, recall(KEY));
  if ((await adopt([...wanted, ...languages])) === "failed")
    throw new Error("No language could be loaded.");
  isStandIn.value = loaded.peek()?.tag !== wanted[0]?.tag;
}

/** With no tag, the system's. A language that cannot be loaded changes nothing. */
export async function chooseLanguage(tag: string | null): Promise<Outcome> {
  const outcome = await adopt(preferred(tag).slice(0, 1));
  if (outcome === "adopted") {
    change({ language: tag });
    linked.value = undefined;
  }
  return outcome;
}

/** The setting also changes with an import, or in another tab. Resolves once it has been followed. */
export async function followLanguage(): Promise<void> {
  const follow = () => adopt(preferred(linked.peek()?.tag, setting.peek()).slice(0, 1));
  await follow();
  setting.subscribe((tag) => {
    remember(KEY, tag ?? "");
    follow();
  });
  addEventListener("languagechange", follow);
  effect(() => void send({ shell: { type: "decimalComma", on: number(1.5).includes(",") } }));
}
