/** The audio device: opened when first wanted, and silent without complaint if there is none. */

let context: AudioContext | undefined;
let output: GainNode | undefined;

/** Some browsers leave the device suspended until this is called during a gesture. */
export function wake(): void {
  try {
    context ??= new AudioContext({ latencyHint: "interactive" });
  } catch {
    return;
  }
  if (context.state !== "running") context.resume().catch(() => {});
}

/** Cuts off everything that is sounding or scheduled. */
function silence(): void {
  output?.disconnect();
  output = undefined;
}

/** A device that a call has interrupted on iOS may never resume, but a gesture can open another. */
export function wakeByGesture(): void {
  if (context?.state === "interrupted") {
    silence();
    context.close().catch(() => {});
    context = undefined;
  }
  wake();
}

/** Only for mute and the background: WebKitGTK loses a sound that comes as the device wakes. */
export function sleep(): void {
  silence();
  context?.suspend().catch(() => {});
}

/** Plays a voice after a delay, from -1 on the left to 1 on the right. */
export function sound(voice: (out: AudioNode, at: number) => void, delayMs = 0, pan = 0): void {
  wake();
  if (!context) return;
  // While the device is not running its clock stands still, and sounds would pile up.
  if (context.state !== "running") silence();
  if (!output) {
    output = new GainNode(context, { gain: 0.8 });
    output.connect(context.destination);
  }
  const panner = new StereoPannerNode(context, { pan });
  panner.connect(output);
  voice(panner, context.currentTime + delayMs / 1000);
}
