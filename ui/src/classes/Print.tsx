import { Printer } from "lucide-preact";
import type { JSX } from "preact";
import { print } from "../host";
import { Button } from "../parts/Button";
import { t } from "../text";

export function Print({ look }: { look?: "primary" }): JSX.Element {
  if (!print) return <p class="muted by-hand">{t("teach-no-printer")}</p>;
  return <Button look={look} icon={Printer} label={t("teach-print")} onPress={print} />;
}
