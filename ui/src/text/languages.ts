/** The languages that there are, and how each is fetched. */
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { fetchOwn, locate } from "../host";

export type Language = {
  tag: string;
  /** Its name for itself. */
  name: string;
  dir: "ltr" | "rtl";
  messages: string;
  /** Those of the views that are fetched when first shown. */
  laterMessages: string;
  fonts: { url: string; range: string }[];
};

export type Loaded = Language & {
  locale: string;
  bundle: FluentBundle;
  faces: FontFace[];
  /** Adds the later messages, unless they are there. */
  complete(): Promise<void>;
};

/** The build supplies them, from ui/locales. */
declare const LANGUAGES: Language[];

export const languages: readonly Language[] = LANGUAGES;

/** "zh" and "zh-CN" are the same, but "zh-TW" is another script. A malformed tag is like no other. */
function isAlike(one: string, other: string): boolean {
  try {
    const [a, b] = [new Intl.Locale(one).maximize(), new Intl.Locale(other).maximize()];
    return a.language === b.language && a.script === b.script;
  } catch {
    return false;
  }
}

export function languageFor(wish: string): Language | undefined {
  const exact = languages.find(({ tag }) => tag === wish);
  return exact ?? languages.find(({ tag }) => isAlike(tag, wish));
}

/** The player's own region, if they have one for it. Digits match those on the discs and the keys. */
function localeOf({ tag }: Language): string {
  const regional = navigator.languages.find((own) => isAlike(own, tag)) ?? tag;
  return new Intl.Locale(regional, { numberingSystem: "latn" }).toString();
}

async function read(url: string): Promise<FluentResource> {
  const resource = new FluentResource(await (await fetchOwn(url)).text());
  if (resource.body.length === 0) throw new Error(`${url} has no messages.`);
  return resource;
}

export async function load(language: Language, withFonts: boolean): Promise<Loaded> {
  // The first use of Intl is slow, so the messages are sent for before it.
  const messages = read(language.messages);
  const faces = await Promise.all(
    language.fonts.map(
      async ({ url, range: unicodeRange }) =>
        new FontFace("Inter", `url(${await locate(url)})`, {
          unicodeRange,
          weight: "400 700",
          display: "swap",
        }),
    ),
  );
  const fonts = withFonts && Promise.allSettled(faces.map((face) => face.load()));
  const locale = localeOf(language);
  // Isolation marks are for right-to-left languages. Elsewhere they only get into copied text.
  const bundle = new FluentBundle(locale, { useIsolating: language.dir === "rtl" });
  bundle.addResource(await messages);
  let isComplete = false;
  const complete = async (): Promise<void> => {
    if (!isComplete) bundle.addResource(await read(language.laterMessages));
    isComplete = true;
  };
  await fonts;
  return { ...language, locale, bundle, faces, complete };
}
