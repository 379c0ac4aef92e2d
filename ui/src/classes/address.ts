import { site } from "../host";
import { view } from "../host/game";

const THIS_DEVICE =
  /^https?:\/\/(([^/]*\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])(:\d+)?(\/|$)/i;

export const isReachable = (address?: string | null): boolean =>
  /^https?:/.test(address ?? "") && !THIS_DEVICE.test(address ?? "");

/** The link for pupils, if there is an address that their devices can reach. */
export function pupilsLink(query: string): string | undefined {
  const address = [site, view.value.site].find(isReachable);
  return address ? `${address}?${query}` : undefined;
}
