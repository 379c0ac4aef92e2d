/** The sounds, synthesised. Each is given where it goes and the time at which it starts. */

const PENTATONIC = [0, 3, 5, 8, 10];
const C6 = 1046.5;

/** Disc 1 is the highest, and each larger disc is a step down the C major pentatonic scale. */
export function pitch(disc: number): number {
  const step = disc - 1;
  const semitones = 12 * Math.floor(step / 5) + (PENTATONIC[step % 5] ?? 0);
  return C6 * 2 ** (-semitones / 12);
}

type Tone = { hz: number; gain: number; seconds: number; attack?: number; wave?: OscillatorType };

/** A struck note: a quick rise, then a natural decay. */
function strike(out: AudioNode, at: number, tone: Tone): void {
  const { hz, gain, seconds, attack = 0.008, wave = "sine" } = tone;
  const oscillator = new OscillatorNode(out.context, { frequency: hz, type: wave });
  const envelope = new GainNode(out.context, { gain: 0 });
  envelope.gain.setValueAtTime(0, at);
  envelope.gain.linearRampToValueAtTime(gain, at + attack);
  envelope.gain.exponentialRampToValueAtTime(0.0005, at + seconds);
  oscillator.connect(envelope).connect(out);
  oscillator.start(at);
  oscillator.stop(at + seconds);
}

export function lift(out: AudioNode, at: number, disc: number): void {
  strike(out, at, { hz: pitch(disc), gain: 0.2, seconds: 0.35, wave: "triangle" });
}

/** A wooden bar rings in a few inharmonic modes, and the higher ones die first. */
export function clack(out: AudioNode, at: number, disc: number): void {
  const hz = Math.max(pitch(disc) / 2, 98);
  for (const [index, ratio] of [1, 2.76, 5.4, 8.93].entries()) {
    const fade = 1 / (index + 1);
    strike(out, at, { hz: hz * ratio, gain: 0.3 * fade, seconds: 0.2 * fade, attack: 0.001 });
  }
}

export function error(out: AudioNode, at: number): void {
  for (const [index, hz] of [196, 147].entries()) {
    strike(out, at + 0.11 * index, { hz, gain: 0.12, seconds: 0.25, wave: "square" });
  }
}

/** Softer than an error, since the move was allowed. */
export function slip(out: AudioNode, at: number): void {
  for (const [index, hz] of [330, 311].entries()) {
    strike(out, at + 0.14 * index, { hz, gain: 0.14, seconds: 0.3 });
  }
}

export function fanfare(out: AudioNode, at: number): void {
  for (const [index, disc] of [6, 4, 3, 1].entries()) {
    const seconds = disc === 1 ? 1.2 : 0.45;
    strike(out, at + 0.12 * index, { hz: pitch(disc), gain: 0.22, seconds, wave: "triangle" });
  }
}
