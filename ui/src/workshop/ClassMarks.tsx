/** A class's programs, in the checker: how to run them, and a row for each. */
import { FileText, Square } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { EXERCISES, type Setup } from "../host";
import { Button } from "../parts/Button";
import { Save } from "../parts/Save";
import { Select } from "../parts/Select";
import { Spreadsheet } from "../parts/Spreadsheet";
import { Table } from "../parts/Table";
import { TextField, VERBATIM } from "../parts/TextField";
import { t } from "../text";
import { isBlocks } from "./judging";
import {
  type Mark,
  markAll,
  markIfNew,
  marks,
  opened,
  reasonFor,
  setup,
  sheet,
  state,
  stop,
  summary,
  verdictOf,
  worksheet,
} from "./marking";
import { Downloading, Reasons } from "./Outcome";
import { visit } from "./visitor";
import { unavailable } from "./words";
import "./ClassMarks.css";

const WAYS = [...EXERCISES.filter((exercise) => !isBlocks(exercise)), "call", "script"] as const;
const USUAL_CALL = 'hanoi(n, "A", "B", "C")';

type Way = (typeof WAYS)[number];

function wayOf({ exercise, call }: Setup): Way {
  if (call !== null) return call ? "call" : "script";
  return WAYS.find((way) => way === exercise) ?? "tower";
}

function WayChoice({ files }: { files: File[] }): JSX.Element {
  const [call, setCall] = useState(setup.value.call || USUAL_CALL);
  const way = wayOf(setup.value);
  const choose = (way: Way): void => {
    const calls = { call: call.trim() || USUAL_CALL, script: "" };
    const isOwn = way === "call" || way === "script";
    setup.value = isOwn ? { exercise: "tower", call: calls[way] } : { exercise: way, call: null };
    markAll(files);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    choose(way);
  };
  const label = (way: Way): string =>
    way === "call" || way === "script"
      ? t("marks-way-own", { way })
      : t("workshop-title", { exercise: way });
  return (
    <form class="marking-way" onSubmit={submit}>
      <Select
        legend={t("workshop-exercise")}
        label={label}
        options={WAYS}
        value={way}
        onChange={choose}
      />
      {way === "call" && (
        <TextField label={t("marks-call")} value={call} onInput={setCall} {...VERBATIM} />
      )}
      {(way === "call" || state.value === "stopped" || state.value === "unavailable") && (
        <button type="submit" class="button">
          {t("marks-again")}
        </button>
      )}
      {setup.value.call !== null && <p class="muted">{t("marks-own-about")}</p>}
    </form>
  );
}

function Row({ mark }: { mark: Mark }): JSX.Element {
  const { name, code, judgement } = mark;
  const row = useRef<HTMLTableRowElement>(null);
  // After a visit the teacher is back at its row.
  useEffect(() => {
    if (opened.peek() === mark) row.current?.querySelector("button")?.focus();
  }, []);
  const open = (): void => {
    opened.value = mark;
    if (judgement)
      visit({ name, code: code ?? "", judgement, setup: setup.peek(), from: "checker" });
  };
  return (
    <tr ref={row} data-file={name} data-verdict={verdictOf(mark)}>
      <th scope="row">{judgement ? <Button look="link" label={name} onPress={open} /> : name}</th>
      <td>
        <div>
          <p class="headline">{reasonFor(mark)}</p>
          {judgement && <Reasons judgement={judgement} />}
        </div>
      </td>
    </tr>
  );
}

export function ClassMarks({ files }: { files: File[] }): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => markIfNew(files), [files]);
  // This arrives after the checker has scrolled to where it would be.
  useEffect(() => {
    if (!opened.peek()) heading.current?.parentElement?.scrollIntoView({ block: "start" });
  }, [marks.value.length, files]);
  const judged = marks.value.filter(verdictOf).length;
  return (
    <>
      <WayChoice files={files} />
      <h3 ref={heading}>{summary()}</h3>
      <Downloading />
      {state.value === "unavailable" && <p class="refusal">{unavailable()}</p>}
      <div class="actions">
        {!state.value || state.value === "busy" ? (
          <>
            <progress max={files.length} value={judged} aria-label={summary()} />
            <Button icon={Square} label={t("workshop-stop")} onPress={stop} />
          </>
        ) : (
          <>
            <Spreadsheet name="tower-of-hanoi-programs" sheets={() => [worksheet()]} />
            <Save
              icon={FileText}
              label={t("class-export")}
              name="tower-of-hanoi-programs.csv"
              content={sheet}
            />
          </>
        )}
      </div>
      <Table caption={t("marks-caption")} columns={[t("class-file"), t("class-verdict")]}>
        {marks.value.map((mark, index) => (
          // Two files may have one name.
          <Row key={index} mark={mark} />
        ))}
      </Table>
    </>
  );
}
