/** What gets a class to its assignment. None of it gives an answer away. */
import { Camera, Link } from "lucide-preact";
import type { JSX } from "preact";
import type { TableSummary } from "../host";
import { Button } from "../parts/Button";
import { CopyButton } from "../parts/Copy";
import { Dialog } from "../shell/Dialog";
import { currentDialog, go, openDialog } from "../shell/navigation";
import { Qr } from "../shell/Qr";
import { t } from "../text";
import { assignmentName } from "../text/names";
import { pupilsLink } from "./address";
import { Screen } from "./Screen";
import { Subpage } from "./Subpage";
import { Ways } from "./Ways";
import "./Start.css";

export function Start({ brief }: TableSummary): JSX.Element {
  const [link, title] = [pupilsLink(brief.link), assignmentName(brief)];
  const collect = <Button icon={Camera} label={t("collect-title")} onPress={() => go("collect")} />;
  if (!link)
    return (
      <Subpage title={title} class="teach-dialog">
        <p class="outcome">{t("start-no-address")}</p>
        <div class="cards">
          <Ways brief={brief} class="card" />
        </div>
        <div class="actions">{collect}</div>
      </Subpage>
    );
  return (
    <Screen title={title} onLeave={() => go("class")}>
      <div class="start-code" data-link={link}>
        <Qr text={link} label={t("set-qr-name")} />
        <p>{t("start-scan")}</p>
      </div>
      <footer class="actions">
        <CopyButton
          label={t("copy-button", { kind: "link" })}
          icon={Link}
          content={link}
          done={t("start-copied")}
        />
        <Button label={t("start-other-ways")} onPress={() => openDialog("ways")} />
        {collect}
      </footer>
      {currentDialog.value === "ways" && (
        <Dialog title={t("start-other-ways")} class="teach-dialog">
          <Ways brief={brief} />
        </Dialog>
      )}
    </Screen>
  );
}
