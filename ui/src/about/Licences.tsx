import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { fetchOwn } from "../host";
import { Button } from "../parts/Button";
import { speak } from "../speech/voice";
import { t } from "../text";
import "./Licences.css";

/** The build supplies the paths of their files, such as `licences/Preact-Signals.txt`. */
declare const LICENCES: string[];

type Licence = { name: string; text: string };

async function read(path: string): Promise<Licence> {
  const response = await fetchOwn(path);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  const name = path.replace(/.*\/|\.txt$/g, "").replaceAll("-", " ");
  return { name, text: await response.text() };
}

/** They are long, so they are fetched when first opened. */
export function Licences(): JSX.Element {
  const [licences, setLicences] = useState<Licence[] | "failed">();
  const summary = useRef<HTMLElement>(null);
  const load = (): void =>
    void Promise.all(LICENCES.map(read)).then(setLicences, () => {
      setLicences("failed");
      speak(t("not-loaded"));
    });
  const retry = (): void => {
    // The button is about to go.
    summary.current?.focus();
    load();
  };
  return (
    <details class="licences" onToggle={() => licences ?? load()}>
      <summary ref={summary}>{t("about-licences")}</summary>
      {licences === "failed" ? (
        <>
          <p>{t("not-loaded")}</p>
          <Button label={t("not-loaded-retry")} onPress={retry} />
        </>
      ) : (
        licences?.map(({ name, text }) => (
          <div key={name} lang="en" dir="ltr">
            <h4>{name}</h4>
            <pre>{text}</pre>
          </div>
        ))
      )}
    </details>
  );
}
