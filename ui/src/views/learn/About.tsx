import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Facts, GrowthRow, Pitfall } from "../../host";
import { speak } from "../../speech/voice";
import { text } from "../../text";
import { number } from "../../text/format";
import { about as words } from "../../text/learn/about";
import { soughtPitfall } from "../navigation";
import { Button } from "../parts/Button";
import { Diagram } from "../parts/Diagram";
import { Table } from "../parts/Table";
import { useAnswer } from "../parts/useAnswer";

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
  const caption = (k: number): string => words.example.step(k, steps[k]?.[0] ?? null);
  const go = (k: number): void => {
    setK(k);
    speak(caption(k));
  };
  return (
    <div class="card example">
      <Diagram pegs={steps[k]?.[1] ?? []} />
      <p>{caption(k)}</p>
      <div class="actions">
        <Button label={words.example.previous} disabled={k === 0} onPress={() => go(k - 1)} />
        <Button
          look="primary"
          label={words.example.next}
          disabled={k === steps.length - 1}
          onPress={() => go(k + 1)}
        />
        <Button label={words.example.open} onPress={onOpen} />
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
      <div class="card bars" role="img" aria-label={words.growth.chart}>
        {drawn.map(({ discs, moves }) => (
          <div key={discs} style={{ "--share": Number(moves) / most }}>
            <small>{moves}</small>
            <i />
            <b>{discs}</b>
          </div>
        ))}
      </div>
      <Table caption={words.growth.caption} columns={words.growth.columns}>
        {rows.map(({ discs, moves, calls, difficulty, time }) => (
          <tr key={discs}>
            <th scope="row">
              {discs} <small>{text.app.difficulty[difficulty]}</small>
            </th>
            <td>{number(moves)}</td>
            <td>{number(calls)}</td>
            <td>{words.growth.span(time)}</td>
          </tr>
        ))}
      </Table>
    </>
  );
}

function PitfallCard(pitfall: Pitfall): JSX.Element {
  const [title, about] = words.pitfalls.each[pitfall.name];
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (soughtPitfall.peek() !== pitfall.name) return;
    soughtPitfall.value = undefined;
    card.current?.querySelector("h4")?.focus();
    card.current?.scrollIntoView({ block: "center" });
  }, []);
  return (
    <div ref={card} class="card pitfall">
      <h4 tabIndex={-1}>{title}</h4>
      <Diagram pegs={pitfall.pegs} />
      <p>{about}</p>
      <small>{words.pitfalls.moves(pitfall)}</small>
    </div>
  );
}

export function About({ onOpenExample }: { onOpenExample: () => void }): JSX.Element | null {
  const facts = useAnswer({ type: "facts" }).answer?.facts;
  if (!facts) return null;
  return (
    <article class="page about">
      <Section title={words.rules}>
        <ol>
          {text.help.rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ol>
      </Section>
      <Section {...words.story} />
      <Section {...words.example}>
        <Example steps={facts.example} onOpen={onOpenExample} />
      </Section>
      <Section {...words.minimum} />
      <Section {...words.growth}>
        <Growth rows={facts.growth} />
      </Section>
      <Section title={words.variants.title}>
        {facts.pars.map(([name, par]) => (
          <p key={name}>
            <b>{text.rules.names[name]}.</b> {text.rules.about[name]} {words.variants.par(par)}
          </p>
        ))}
      </Section>
      <Section title={words.pitfalls.title}>
        <div class="cards">
          {facts.pitfalls.map((pitfall) => (
            <PitfallCard key={pitfall.name} {...pitfall} />
          ))}
        </div>
      </Section>
      <Section title={words.questions.title}>
        {words.questions.each.map(([question, answer]) => (
          <div key={question}>
            <h4>{question}</h4>
            <p>{answer}</p>
          </div>
        ))}
      </Section>
    </article>
  );
}
