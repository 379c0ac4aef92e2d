/** What any way of writing a program is given. `line` is the one that is running, or at fault. */
export type ProgramProps = {
  code: string;
  onChange: (code: string) => void;
  line?: number;
  isFault: boolean;
};
