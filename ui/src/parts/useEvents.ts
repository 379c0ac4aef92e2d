import { useLayoutEffect, useRef } from "preact/hooks";
import type { Event, View } from "../host";
import { onFrame } from "../host/game";

/** Gives a component each event that comes while it is shown. */
export function useEvents(read: (event: Event, view: View) => void): void {
  const latest = useRef(read);
  latest.current = read;
  useLayoutEffect(
    () =>
      onFrame(({ events, view }) => {
        for (const event of events) latest.current(event, view);
      }),
    [],
  );
}
