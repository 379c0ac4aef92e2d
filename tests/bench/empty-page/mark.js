requestAnimationFrame(() => performance.mark("playable"));
