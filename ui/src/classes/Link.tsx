/** The ways to pass an assignment on. */

import { QrCode } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { encode } from "uqr";
import { type Brief, send, site } from "../host";
import { view } from "../host/game";
import { Button } from "../parts/Button";
import { CopyQuery, linkTo, siteAddress } from "../parts/Copy";
import { Refusal } from "../parts/Refusal";
import { TextField } from "../parts/TextField";
import { Dialog } from "../shell/Dialog";
import { currentDialog, openDialog } from "../shell/navigation";
import { t } from "../text";
import { titleOf } from "./words";
import "./Link.css";

function Qr({ brief, onClose }: { brief: Brief; onClose: () => void }): JSX.Element {
  useLayoutEffect(() => onClose, []);
  const { data, size } = encode(linkTo(brief.link), { border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <Dialog title={titleOf(brief)} class="qr">
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("set-qr-name")}>
        <path d={squares.join("")} />
      </svg>
    </Dialog>
  );
}

export function Sharing({ brief }: { brief: Brief }): JSX.Element {
  // A page may have several of these, and only one dialog.
  const [isAsked, setAsked] = useState(false);
  const show = (): void => {
    setAsked(true);
    openDialog("qr");
  };
  return (
    <>
      <CopyQuery query={brief.link} />
      {siteAddress() && <Button icon={QrCode} label={t("set-qr")} onPress={show} />}
      {isAsked && currentDialog.value === "qr" && (
        <Qr brief={brief} onClose={() => setAsked(false)} />
      )}
    </>
  );
}

function setSite(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
  event.preventDefault();
  const address = String(new FormData(event.currentTarget).get("site"));
  send({ classes: { type: "site", address } });
}

/** Only the installed app needs to ask. */
export function SiteField(): JSX.Element | null {
  if (site) return null;
  return (
    <>
      <p class="muted">{t("set-site-about")}</p>
      <form onSubmit={setSite}>
        <TextField
          label={t("set-site")}
          name="site"
          inputMode="url"
          dir="ltr"
          defaultValue={view.value.site ?? ""}
        />
        <button type="submit" class="button">
          {t("set-site-save")}
        </button>
      </form>
      <Refusal only="badAddress" />
    </>
  );
}
