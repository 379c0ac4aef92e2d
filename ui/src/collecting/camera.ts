/** Reads QR codes from the camera. Each picture is dropped as soon as it has been looked at. */
import { prepareZXingModule, purgeZXingModule, readBarcodes } from "zxing-wasm/reader";
import reader from "zxing-wasm/reader/zxing_reader.wasm?url";
import { fetchOwn } from "../host";

export type Trouble = "insecure" | "missing" | "refused" | "busy" | "noReader";

/** Between two looks, so that the page stays live. */
const REST_MS = 30;

function troubleOf(error: unknown): Trouble {
  const { name } = error as DOMException;
  if (name === "NotAllowedError" || name === "SecurityError") return "refused";
  return name === "NotReadableError" || name === "AbortError" ? "busy" : "missing";
}

async function loadReader(): Promise<void> {
  // Left to itself, the library would ask another site for this.
  const wasmBinary = await (await fetchOwn(reader)).arrayBuffer();
  await prepareZXingModule({ overrides: { wasmBinary }, fireImmediately: true });
}

let loading: Promise<void> | undefined;

async function look(video: HTMLVideoElement, canvas: HTMLCanvasElement): Promise<string[]> {
  const [width, height] = [video.videoWidth, video.videoHeight];
  const context = Object.assign(canvas, { width, height }).getContext("2d", {
    willReadFrequently: true,
  });
  if (!context || width === 0) return [];
  context.drawImage(video, 0, 0);
  const codes = await readBarcodes(context.getImageData(0, 0, width, height), {
    formats: ["QRCode"],
  });
  return codes.filter(({ isValid }) => isValid).map(({ text }) => text);
}

/** Goes on until the signal, and then stops the camera. If it ends sooner, it says why. */
export async function watch(
  video: HTMLVideoElement,
  onCode: (code: string) => void,
  signal: AbortSignal,
): Promise<Trouble | undefined> {
  if (!navigator.mediaDevices) return isSecureContext ? "missing" : "insecure";
  const wanted = { facingMode: "environment", width: { ideal: 1280 }, height: { ideal: 720 } };
  const stream = await navigator.mediaDevices.getUserMedia({ video: wanted }).catch(troubleOf);
  if (typeof stream === "string") return stream;
  const [track] = stream.getVideoTracks();
  const stop = (): void => track?.stop();
  signal.addEventListener("abort", stop);
  try {
    if (signal.aborted) return undefined;
    video.srcObject = stream;
    // A camera that faces the pupil is aimed like a mirror.
    video.classList.toggle("mirrored", track?.getSettings().facingMode !== "environment");
    loading ??= loadReader();
    await loading;
    const canvas = document.createElement("canvas");
    while (track?.readyState === "live") {
      for (const code of await look(video, canvas)) if (!signal.aborted) onCode(code);
      await new Promise((resolve) => setTimeout(resolve, REST_MS));
    }
    return "missing";
  } catch {
    loading = undefined;
    purgeZXingModule();
    return "noReader";
  } finally {
    stop();
  }
}
