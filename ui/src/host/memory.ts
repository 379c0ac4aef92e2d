/** Drafts, which the page keeps for itself. With storage switched off they last as long as it does. */

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
  } catch {
    // The caller still has it.
  }
}
