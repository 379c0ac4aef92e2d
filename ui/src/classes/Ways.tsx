/** The ways to get an assignment to pupils, other than the link of this very site. */
import { Download, Package } from "lucide-preact";
import type { JSX } from "preact";
import { type Brief, send, site } from "../host";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { CopyButton } from "../parts/Copy";
import { Refusal } from "../parts/Refusal";
import { fileName, Save } from "../parts/Save";
import { TextField, VERBATIM } from "../parts/TextField";
import { openLink } from "../shell/navigation";
import { t } from "../text";
import { assignmentName } from "../text/names";
import { isReachable } from "./address";
import { lmsPackage, pupilsFile } from "./pupilsFile";
import "./dialogs.css";

function setSite(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
  event.preventDefault();
  const address = String(new FormData(event.currentTarget).get("site"));
  send({ classes: { type: "site", address } });
}

function Address(): JSX.Element {
  const known = view.value.site;
  return (
    <>
      <h3>{t("ways-site")}</h3>
      <p class="muted">{t("set-site-about")}</p>
      <form onSubmit={setSite}>
        <TextField
          label={t("set-site")}
          name="site"
          inputMode="url"
          dir="ltr"
          defaultValue={known ?? ""}
          {...VERBATIM}
        />
        <button type="submit" class="button">
          {t("set-site-save")}
        </button>
      </form>
      <Refusal only="badAddress" />
      {known && !isReachable(known) && <p class="refusal">{t("ways-site-local")}</p>}
    </>
  );
}

export function Ways({ brief, class: name }: { brief: Brief; class?: string }): JSX.Element {
  const title = assignmentName(brief);
  return (
    <>
      <section class={name}>
        <h3>{t("ways-file")}</h3>
        <p class="muted">{t("ways-file-about")}</p>
        <Save
          icon={Download}
          label={t("ways-file-save")}
          name={fileName(title, "html")}
          content={() => pupilsFile(brief)}
        />
      </section>
      <section class={name}>
        <h3>{t("ways-lms")}</h3>
        <p class="muted">{t("ways-lms-about")}</p>
        <Save
          icon={Package}
          label={t("ways-lms-save")}
          name={fileName(title, "zip")}
          content={() => lmsPackage(brief)}
        />
      </section>
      <section class={name}>
        <h3>{t("ways-here")}</h3>
        <p class="muted">{t("ways-here-about")}</p>
        <Button label={t("ways-here-open")} onPress={() => openLink(brief.link)} />
      </section>
      <section class={name}>
        <h3>{t("ways-app")}</h3>
        <p class="muted">{t("ways-app-about")}</p>
        <CopyButton
          label={t("copy-button", { kind: "code" })}
          content={brief.link}
          done={t("start-copied")}
        />
      </section>
      {!isReachable(site) && (
        <section class={name}>
          <Address />
        </section>
      )}
    </>
  );
}
