import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Facts, GrowthRow, Pitfall } from "../host";
import { Button } from "../parts/Button";
import { Diagram } from "../parts/Diagram";
import { Table } from "../parts/Table";
import { useAnswer } from "../parts/useAnswer";
import { Wrapping } from "../parts/Wrapping";
import { soughtPitfall } from "../shell/navigation";
import { basicRules } from "../shell/words";
import { speak } from "../speech/voice";
import { asSentence, t } from "../text";
import { number } from "../text/format";
import { Licences } from "./Licences";
import { pitfallMoves, questions, timeSpan } from "./words";
import "./About.css";

/** The build supplies it, from Cargo.toml. */
declare const VERSION: string;

function Section(props: {
  title: string;
  words?: string | string[];
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <section>
      <h3>{props.title}</h3>
      {[props.words ?? []].flat().map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
      {props.children}
    </section>
  );
}

function Example({ steps, onOpen }: { steps: Facts["example"]; onOpen: () => void }): JSX.Element {
  const [k, setK] = useState(0);
  const caption = (number: number): string => {
    const step = steps[number]?.[0];
    return step ? t("about-example-step", { ...step, number }) : t("about-example-start");
  };
  const go = (k: number): void => {
    setK(k);
    speak(caption(k));
  };
  return (
    <div class="card example">
      <Diagram pegs={steps[k]?.[1] ?? []} />
      <p>{caption(k)}</p>
      <div class="actions">
        <Button label={t("about-example-previous")} disabled={k === 0} onPress={() => go(k - 1)} />
        <Button
          look="primary"
          label={t("about-example-next")}
          disabled={k === steps.length - 1}
          onPress={() => go(k + 1)}
        />
        <Button label={t("about-example-open")} onPress={onOpen} />
      </div>
    </div>
  );
}

function Growth({ rows }: { rows: GrowthRow[] }): JSX.Element {
  // The last rows would flatten all the others to nothing.
  const drawn = rows.filter(({ discs }, index) => discs - index === rows[0]?.discs);
  const most = Math.max(...drawn.map(({ moves }) => Number(moves)));
  return (
    <>
      <div class="card bars" dir="ltr" role="img" aria-label={t("about-growth-chart")}>
        {drawn.map(({ discs, moves }) => (
          <div key={discs} style={{ "--share": Number(moves) / most }}>
            <small>{moves}</small>
            <i />
            <b>{discs}</b>
          </div>
        ))}
      </div>
      <Table
        caption={t("about-growth-caption")}
        columns={[
          t("about-growth-discs"),
          t("about-growth-moves"),
          t("about-growth-calls"),
          t("about-growth-time"),
        ]}
      >
        {rows.map(({ discs, moves, calls, difficulty, time }) => (
          <tr key={discs}>
            <th scope="row">
              {discs} <small>{t("difficulty", { difficulty })}</small>
            </th>
            <td>
              <Wrapping text={number(BigInt(moves))} />
            </td>
            <td>
              <Wrapping text={number(BigInt(calls))} />
            </td>
            <td>{timeSpan(time)}</td>
          </tr>
        ))}
      </Table>
    </>
  );
}

function PitfallCard(pitfall: Pitfall): JSX.Element {
  const card = useRef<HTMLDivElement>(null);
  const sought = soughtPitfall.value === pitfall.name;
  useLayoutEffect(() => {
    if (!sought) return;
    card.current?.querySelector("h4")?.focus();
    card.current?.scrollIntoView({ block: "center" });
  }, []);
  return (
    <div ref={card} class="card pitfall">
      <h4 tabIndex={-1}>{t("pitfall-title", pitfall)}</h4>
      <Diagram pegs={pitfall.pegs} />
      <p>{t("pitfall-words", pitfall)}</p>
      <small>{pitfallMoves(pitfall)}</small>
      {sought && <Button label={t("pitfall-back")} onPress={() => history.back()} />}
    </div>
  );
}

export function About({ onOpenExample }: { onOpenExample: () => void }): JSX.Element | null {
  const facts = useAnswer({ about: { type: "facts" } }).answer?.facts;
  if (!facts) return null;
  return (
    <article class="page about">
      <Section title={t("about-rules")}>
        <ol>
          {basicRules().map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ol>
      </Section>
      <Section title={t("about-story")} words={t("about-story-words")} />
      <Section title={t("about-example")} words={t("about-example-words")}>
        <Example steps={facts.example} onOpen={onOpenExample} />
      </Section>
      <Section
        title={t("about-minimum")}
        words={[t("about-minimum-largest"), t("about-minimum-doubling")]}
      />
      <Section title={t("about-growth")} words={t("about-growth-words")}>
        <Growth rows={facts.growth} />
      </Section>
      <Section title={t("about-variants")}>
        {facts.pars.map(([name, par]) => (
          <p key={name}>
            <b>{asSentence(t("rules-name", { name }))}</b> {t("rules-about", { name })}{" "}
            {t("about-variant-par", { par: BigInt(par) })}
          </p>
        ))}
      </Section>
      <Section title={t("pitfalls-title")}>
        <div class="cards">
          {facts.pitfalls.map((pitfall) => (
            <PitfallCard key={pitfall.name} {...pitfall} />
          ))}
        </div>
      </Section>
      <Section title={t("questions-title")}>
        {questions().map(([question, answer]) => (
          <div key={question}>
            <h4>{question}</h4>
            <p>{answer}</p>
          </div>
        ))}
      </Section>
      <Section title={t("about-app")} words={t("about-app-words", { version: VERSION })}>
        <Licences />
      </Section>
    </article>
  );
}
