import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";

/** A component whose code is fetched when it is first shown. */
export function lazy(load: () => Promise<{ default: FunctionComponent }>): FunctionComponent {
  const loaded = signal<FunctionComponent>();
  return () => {
    const Component = loaded.value;
    if (Component) return <Component />;
    load().then((module) => {
      loaded.value = module.default;
    });
    return null;
  };
}
