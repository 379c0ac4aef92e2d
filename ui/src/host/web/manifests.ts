/** English keeps the address that installed copies already know. */
export const manifestOf = (tag: string): string =>
  tag === "en" ? "manifest.webmanifest" : `manifest.${tag}.webmanifest`;
