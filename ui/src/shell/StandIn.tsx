import type { ComponentChildren, FunctionComponent, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../parts/Button";
import { focusView } from "../speech/focus";
import { t } from "../text";
import { Dialog } from "./Dialog";

type News = { title: string; words: string };

/** What a stand-in is put in, to take the same place as the thing that is missing. */
export type Frame = FunctionComponent<News & { children: ComponentChildren }>;

export const AsView: Frame = ({ title, children }) => {
  useLayoutEffect(focusView, []);
  return (
    <main class="page">
      <h2 tabIndex={-1}>{title}</h2>
      {children}
    </main>
  );
};

export const AsPage: Frame = ({ children }) => <div class="page">{children}</div>;

export const AsDialog: Frame = ({ title, words, children }) => (
  <Dialog title={title} description={words}>
    {children}
  </Dialog>
);

type Props = News & { frame: Frame; onRetry: () => void };

/** Says why a part of the app is not there, and offers another try. */
export function StandIn({ frame: Frame, title, words, onRetry }: Props): JSX.Element {
  return (
    <Frame title={title} words={words}>
      <p>{words}</p>
      <div class="actions">
        <Button look="primary" autofocus label={t("not-loaded-retry")} onPress={onRetry} />
      </div>
    </Frame>
  );
}
