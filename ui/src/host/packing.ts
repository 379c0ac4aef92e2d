/** How the one file holds the site's files: each gzipped, as base64, in a hidden element. */

/** The one file without Python, which the site and the installed app carry. No host alters a `.txt`. */
export const TEMPLATE = "portable.txt";
/** All of the one file that comes before its files. */
export const SHELL = "shell.html";

export const isPython = (path: string): boolean => path.startsWith("python/");

/** Plain text is parsed sooner than a script's. */
export const block = (path: string, base64: string): string =>
  `<div hidden data-packed="${path}">${base64}</div>\n`;
