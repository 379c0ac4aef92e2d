import type { FunctionComponent, JSX } from "preact";
import { Help } from "./dialogs/Help";
import { ImportPreview } from "./dialogs/ImportPreview";
import { RulesEditor } from "./dialogs/RulesEditor";
import { RulesPicker } from "./dialogs/RulesPicker";
import { Settings } from "./dialogs/Settings";
import { Header } from "./Header";
import { Notices } from "./Notices";
import { currentDialog, type DialogName, place, type ViewName } from "./navigation";
import { LiveRegion } from "./parts/LiveRegion";
import { AsDialog, AsView, lazy } from "./parts/lazy";
import { HistorySheet } from "./play/History";
import { Play } from "./play/Play";
import { WhySheet } from "./play/Why";
import { Records } from "./records/Records";

const VIEWS: Record<ViewName, FunctionComponent> = {
  play: Play,
  learn: lazy(() => import("./learn/Learn"), AsView),
  puzzles: lazy(() => import("./puzzles/Puzzles"), AsView),
  records: Records,
  assignment: lazy(() => import("./assignment/Assignment"), AsView),
};

/** Any other dialog is its view's to show. */
const DIALOGS: Partial<Record<DialogName, FunctionComponent>> = {
  settings: Settings,
  help: Help,
  history: HistorySheet,
  why: WhySheet,
  review: lazy(() => import("./dialogs/Reviewed"), AsDialog),
  rules: RulesPicker,
  rulesEditor: RulesEditor,
  import: ImportPreview,
};

export function App(): JSX.Element {
  const View = VIEWS[place.value.view];
  const Dialog = currentDialog.value && DIALOGS[currentDialog.value];
  return (
    <>
      <Header />
      <Notices />
      <View />
      <LiveRegion />
      {Dialog && <Dialog />}
    </>
  );
}
