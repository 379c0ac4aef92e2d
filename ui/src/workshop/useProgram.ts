import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Exercise, send, type WorkshopEdit, wellFormed } from "../host";

export function work(exercise: Exercise, edit: WorkshopEdit): void {
  send({ workshop: { type: "work", exercise, edit } });
}

/**
 * The program as it is being typed, and the way to change it. The game's copy is a few keys behind,
 * so it is taken only when it is no echo: after starting again, an import, or work in another tab.
 */
export function useProgram(
  exercise: Exercise,
  stored: string,
  isOwn: boolean,
): [string, (code: string) => void] {
  const [code, setCode] = useState(stored);
  const sent = useRef<string[]>([]);
  useLayoutEffect(() => {
    const echo = sent.current.indexOf(stored);
    sent.current.splice(0, echo < 0 ? Number.POSITIVE_INFINITY : echo + 1);
    if (echo < 0) setCode(stored);
  }, [stored]);
  const write = (code: string): void => {
    setCode(code);
    if (!isOwn) return;
    sent.current.push(wellFormed(code));
    work(exercise, { type: "write", code: wellFormed(code) });
  };
  return [code, write];
}
