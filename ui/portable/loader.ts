/** The one file's own script. It unpacks each of the site's files when that is first asked for. */
import { gunzipSync, strFromU8 } from "fflate";
import type { Packed } from "../src/host/contract";
import { block, isPython, SHELL } from "../src/host/packing";
import { addStyles } from "../src/shell/styles";
import { findLms } from "./scorm";

/** The build supplies their paths. */
declare const PAGE: string;
declare const STYLES: string;

const find = (path: string) => document.querySelector(`body > [data-packed="${path}"]`);
const isParsed = (): boolean => document.readyState !== "loading";

/** The game starts while the rest of the file is still being parsed. */
function until(isSo: () => unknown): Promise<void> {
  return new Promise((resolve) => {
    const look = (): void => {
      if (!isParsed() && !isSo()) return;
      observer.disconnect();
      resolve();
    };
    const observer = new MutationObserver(look);
    observer.observe(document.body, { childList: true });
    document.addEventListener("DOMContentLoaded", look);
    look();
  });
}

async function read(path: string): Promise<Uint8Array<ArrayBuffer>> {
  await until(() => find(path)?.nextSibling);
  const base64 = find(path)?.textContent;
  if (!base64) throw new Error(`${path} is not in this file.`);
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  // `Uint8Array.from` takes ten times as long.
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return gunzipSync(bytes);
}

const text = async (path: string): Promise<string> => strFromU8(await read(path));

/** A module's imports are given the addresses that they have here. */
async function script(path: string): Promise<Blob> {
  const pieces = (await text(path)).split(/\bfrom"\.\/([\w.-]+\.js)"/);
  const link = async (piece: string, at: number) =>
    at % 2 ? `from"${await locate(`assets/${piece}`)}"` : piece;
  return new Blob(await Promise.all(pieces.map(link)), { type: "text/javascript" });
}

const addresses = new Map<string, Promise<string>>();

function locate(path: string): Promise<string> {
  const unpack = async () =>
    URL.createObjectURL(path.endsWith(".js") ? await script(path) : new Blob([await read(path)]));
  const address = addresses.get(path) ?? unpack();
  addresses.set(path, address);
  return address;
}

/** It is put together from the packed files, so nothing that has since got into the page is in it. */
async function template(): Promise<string> {
  await until(() => false);
  const blocks = Array.from(document.querySelectorAll<HTMLElement>("body > [data-packed]")).map(
    ({ dataset: { packed: file = "" }, textContent }) =>
      isPython(file) ? "" : block(file, textContent),
  );
  return (await text(SHELL)) + blocks.join("");
}

const about = document.querySelector<HTMLMetaElement>("meta[name=assignment]");

const packed: Packed = {
  assignment: about?.content || undefined,
  lms: about?.hasAttribute("data-lms") ? findLms() : undefined,
  has: (path) => !!find(path),
  read,
  locate,
  template,
  import: async (path) => import(/* @vite-ignore */ await locate(path)),
};

async function start(): Promise<void> {
  addStyles(await text(STYLES));
  await packed.import(PAGE);
}

Object.assign(globalThis, { packed });
// A file that is cut short uncovers the page's last resort.
if (!document.documentElement.dataset.unfit)
  start().catch((error) => {
    document.querySelector("#loading")?.remove();
    reportError(error);
  });
