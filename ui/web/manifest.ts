import type { Catalogue } from "../catalogue.ts";

/** What installs the site, under its name in one language. */
export function manifest({ tag, t }: Catalogue): string {
  return JSON.stringify({
    lang: tag,
    name: t("app-title"),
    short_name: t("app-short-title"),
    description: t("app-description"),
    start_url: "./",
    display: "standalone",
    background_color: "#14110f",
    theme_color: "#14110f",
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
    })),
  });
}
