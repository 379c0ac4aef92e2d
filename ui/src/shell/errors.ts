/** Marks each uncaught error on the page's timeline, for a driver that attaches after the start. */
function mark(error: unknown): void {
  performance.mark("error", { detail: String(error) });
}

addEventListener("error", ({ message }) => mark(message));
addEventListener("unhandledrejection", ({ reason }) => mark(reason));
