/** The page's policy lets in only those styles of a script's making that have this mark. */
export const NONCE = "later";

/** The build calls this for each stylesheet of a view that is fetched later. */
export function addStyles(textContent: string): void {
  document.head.append(
    Object.assign(document.createElement("style"), { nonce: NONCE, textContent }),
  );
}
