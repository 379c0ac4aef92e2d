import type { FunctionComponent, JSX } from "preact";
import { MoreSheet } from "./board/MoreSheet";
import { RulesEditor } from "./board/RulesEditor";
import { RulesPicker } from "./board/RulesPicker";
import { WhySheet } from "./board/Why";
import { LiveRegion } from "./parts/LiveRegion";
import { HistorySheet } from "./play/History";
import { Play } from "./play/Play";
import { HistoryButton } from "./play/SidePanel";
import { Settings } from "./settings/Settings";
import { Boundary } from "./shell/Boundary";
import { Header } from "./shell/Header";
import { Help } from "./shell/Help";
import { lazy } from "./shell/lazy";
import { currentDialog, type DialogName, page, type Tab, tab } from "./shell/navigation";
import { AsDialog, AsPage, AsView } from "./shell/StandIn";
import { ExportDialog } from "./storage/ExportDialog";
import { ImportPreview } from "./storage/ImportPreview";
import { Notices } from "./storage/Notices";
import "./App.css";

const Classroom = lazy(() => import("./Classroom"), AsView);
const Workshop = lazy(() => import("./Classroom"), AsPage);
const Assignment = lazy(() => import("./assignment/Assignment"), AsView);

const VIEWS: Record<Tab, FunctionComponent> = {
  play: Play,
  puzzles: lazy(() => import("./Puzzles"), AsView),
  learn: lazy(() => import("./Learn"), AsView),
  teach: Classroom,
  records: lazy(() => import("./records/Records"), AsView),
  assignment: () => <Assignment Workshop={Workshop} />,
};

const Climb = lazy(() => import("./climb/Climb"), AsView);

/** Any other dialog is its view's to show. */
const DIALOGS: Partial<Record<DialogName, FunctionComponent>> = {
  settings: Settings,
  help: Help,
  more: () => <MoreSheet>{tab.value === "play" && <HistoryButton />}</MoreSheet>,
  history: HistorySheet,
  why: WhySheet,
  review: lazy(() => import("./review/ReviewDialog"), AsDialog),
  rules: RulesPicker,
  rulesEditor: RulesEditor,
  import: ImportPreview,
  export: ExportDialog,
  erase: lazy(() => import("./storage/EraseDialog"), AsDialog),
};

export function App(): JSX.Element {
  const View = page.value === "climb" ? Climb : VIEWS[tab.value];
  const Dialog = currentDialog.value && DIALOGS[currentDialog.value];
  return (
    <>
      <Header />
      <Notices />
      <Boundary frame={AsView}>
        <View />
      </Boundary>
      <LiveRegion />
      {Dialog && (
        <Boundary key={currentDialog.value} frame={AsDialog}>
          <Dialog />
        </Boundary>
      )}
    </>
  );
}
