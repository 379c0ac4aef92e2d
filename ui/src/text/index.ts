/** The catalogue: every sentence that the player reads or hears. */
import { app, help, settings } from "./app";
import { data } from "./data";
import { events, more, readings } from "./events";
import { board, history, play, solved } from "./play";
import { position } from "./position";
import { puzzles } from "./puzzles/names";
import { records } from "./records";
import { review } from "./review";
import { rules } from "./rules";

export const text = {
  app,
  board,
  data,
  events,
  help,
  history,
  more,
  play,
  position,
  puzzles,
  readings,
  records,
  review,
  rules,
  settings,
  solved,
};
