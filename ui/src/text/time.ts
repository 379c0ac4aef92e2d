import { t } from ".";

export function duration(ms: number): string {
  return t("duration", { minutes: Math.floor(ms / 60_000), seconds: Math.floor(ms / 1000) % 60 });
}
