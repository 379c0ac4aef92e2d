/** The move history. It may be very long, so only a page around what is in sight exists. */

import { useSignal } from "@preact/signals";
import { ArrowRight } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TypedMove, TypedRefusal } from "../board/TypedMove";
import { type Move, type PlayIntent, send } from "../host";
import { board, modeOf, onFrame, view } from "../host/game";
import { afterPaint, beatMs } from "../host/pace";
import { MapPanel } from "../map/MapPanel";
import { Chip } from "../parts/Chip";
import { type Ask, useAsk } from "../parts/useAsk";
import { Dialog } from "../shell/Dialog";
import { t } from "../text";
import { number } from "../text/format";
import "./History.css";

/** While auto-solve races, the list is redrawn no more often than this. */
const RACING_MS = 500;
const SPARE_ROWS = 4;

const KEYS: Record<string, PlayIntent> = {
  ArrowUp: { type: "goBy", moves: -1 },
  ArrowDown: { type: "goBy", moves: 1 },
  PageUp: { type: "goBy", moves: -10 },
  PageDown: { type: "goBy", moves: 10 },
  Home: { type: "goTo", moves: 0 },
  End: { type: "goTo", moves: 2 ** 32 - 1 },
};

/** Row 0 is the start, and row k is move k. `scrollTop` is set when the list must follow play. */
type Page = {
  skip: number;
  moves: Move[];
  rows: number;
  current: number;
  scrollTop?: number;
};

function Row({ index, step, page }: { index: number; step?: Move; page: Page }): JSX.Element {
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list takes the keys
    <div
      role="option"
      id={`history-${index}`}
      class={index > page.current ? "undone" : undefined}
      style={{ "--row": index }}
      aria-current={index === page.current}
      aria-posinset={index + 1}
      aria-setsize={page.rows}
      onClick={() => send({ play: { type: "goTo", moves: index } })}
    >
      <span class="unseen">
        {step ? t("history-row", { ...step, number: index }) : t("history-start")}
      </span>
      <span class="line" aria-hidden>
        <span class="index">{step && number(index)}</span>
        {step ? (
          <>
            <Chip disc={step.disc} />
            <span class="way" dir="ltr" translate={false}>
              {step.from}
              <ArrowRight />
              {step.to}
            </span>
          </>
        ) : (
          t("history-start")
        )}
      </span>
    </div>
  );
}

/** Keeps `show` supplied with the page that the list needs, as it scrolls and as play goes on. */
function feed(list: HTMLElement, ask: Ask, show: (page: Page) => void): () => void {
  let [latest, loadedAt, loadedFor, loadedTop] = [0, 0, "", 0];

  async function load(follow: boolean): Promise<void> {
    const current = board.peek().moves;
    const historyLength = modeOf(view.peek(), "play")?.historyLength ?? 0;
    const row = Number.parseFloat(getComputedStyle(list).lineHeight);
    const { clientHeight, scrollTop } = list;
    const nearest = Math.max(
      Math.min(scrollTop, current * row),
      (current + 1) * row - clientHeight,
    );
    const top = follow
      ? Math.max(0, Math.min(nearest, (historyLength + 1) * row - clientHeight))
      : scrollTop;
    const skip = Math.max(0, Math.floor(top / row) - SPARE_ROWS);
    const take = Math.min(255, Math.ceil(clientHeight / row) + 2 * SPARE_ROWS);
    const ticket = ++latest;
    const answer = await ask({ play: { type: "history", skip, take } });
    if (!answer || ticket !== latest) return;
    loadedTop = top;
    show({
      skip,
      moves: answer.moves,
      rows: historyLength + 1,
      current,
      scrollTop: follow ? top : undefined,
    });
  }

  list.onscroll = () => Math.abs(list.scrollTop - loadedTop) > 2 && load(false);
  const resizes = new ResizeObserver(() => load(true));
  resizes.observe(list);
  const stop = onFrame(({ view }) => {
    const state = `${modeOf(view, "play")?.historyRevision} ${view.board.moves}`;
    const now = performance.now();
    const racing = view.board.playback === "playing" && beatMs(view) < RACING_MS / 4;
    if (state === loadedFor || (racing && now - loadedAt < RACING_MS)) return;
    [loadedFor, loadedAt] = [state, now];
    afterPaint(() => load(true));
  });
  return () => {
    stop();
    resizes.disconnect();
  };
}

function onKeyDown(event: KeyboardEvent): void {
  const intent = KEYS[event.key];
  if (!intent) return;
  event.preventDefault();
  send({ play: intent });
}

/** No row is marked as selected or active, because Orca would leave the board to follow it. */
export function History(): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const ask = useAsk();
  const loaded = useSignal<Page>({ skip: 0, moves: [], rows: 1, current: 0 });
  const page = loaded.value;
  useLayoutEffect(() => {
    if (!list.current) return;
    return feed(list.current, ask, (page) => {
      loaded.value = page;
    });
  }, []);
  useLayoutEffect(() => {
    if (list.current && page.scrollTop !== undefined) list.current.scrollTop = page.scrollTop;
  }, [page]);

  return (
    <div class="history">
      <div
        ref={list}
        role="listbox"
        tabIndex={0}
        aria-label={t("history-title")}
        style={{ "--rows": page.rows }}
        onKeyDown={onKeyDown}
      >
        <Row index={0} page={page} />
        {page.moves.map((step, offset) => (
          // Rows are reused, which spares a screen reader a flood of events.
          <Row key={offset} index={page.skip + offset + 1} step={step} page={page} />
        ))}
      </div>
      {page.rows === 1 && <p class="muted">{t("history-empty")}</p>}
    </div>
  );
}

export function HistorySheet(): JSX.Element {
  return (
    <Dialog title={t("history-title")} class="sheet">
      <TypedMove />
      <TypedRefusal />
      <History />
      <MapPanel />
    </Dialog>
  );
}
