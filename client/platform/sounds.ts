import { preferences } from "./preferences.ts";

interface Tune {
  wave: OscillatorType;
  /** Pitches in hertz, one after another. */
  notes: number[];
  noteSeconds: number;
  volume: number;
}

const TUNES = {
  eat: { wave: "triangle", notes: [660, 990], noteSeconds: 0.05, volume: 0.16 },
  death: { wave: "sawtooth", notes: [220, 165, 110, 73], noteSeconds: 0.07, volume: 0.09 },
  kill: { wave: "square", notes: [392, 587], noteSeconds: 0.06, volume: 0.05 },
  life: { wave: "triangle", notes: [523, 659, 784, 1047], noteSeconds: 0.06, volume: 0.16 },
  pickup: { wave: "triangle", notes: [587, 880, 1175], noteSeconds: 0.05, volume: 0.16 },
  spared: { wave: "square", notes: [880, 330, 660], noteSeconds: 0.05, volume: 0.06 },
  news: { wave: "sawtooth", notes: [147, 147, 220], noteSeconds: 0.13, volume: 0.07 },
  bank: { wave: "triangle", notes: [523, 659, 784, 1047, 1319], noteSeconds: 0.045, volume: 0.16 },
  steal: { wave: "square", notes: [988, 1319], noteSeconds: 0.03, volume: 0.04 },
  robbed: { wave: "sawtooth", notes: [622, 440], noteSeconds: 0.05, volume: 0.06 },
  spill: { wave: "triangle", notes: [880, 698, 523, 392, 262], noteSeconds: 0.05, volume: 0.14 },
  finale: { wave: "square", notes: [392, 523, 392, 523, 659, 784], noteSeconds: 0.11, volume: 0.06 },
  count: { wave: "sine", notes: [440], noteSeconds: 0.12, volume: 0.16 },
  go: { wave: "sine", notes: [880], noteSeconds: 0.25, volume: 0.16 },
  win: { wave: "triangle", notes: [523, 659, 784, 659, 1047], noteSeconds: 0.11, volume: 0.16 },
  end: { wave: "triangle", notes: [392, 330, 262], noteSeconds: 0.14, volume: 0.14 },
  message: { wave: "sine", notes: [740], noteSeconds: 0.06, volume: 0.07 },
} satisfies Record<string, Tune>;

let audio: AudioContext | null = null;

/** Starts the audio at the first touch, click or key, because browsers allow no sound before one. */
export function unlockSoundOnGesture(): void {
  const unlock = (): void => {
    if (preferences.value.muted) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") void audio.resume();
  };
  // A swipe makes no click, and browsers differ in which end of a touch they accept.
  for (const type of ["pointerup", "touchend", "click", "keyup"]) addEventListener(type, unlock);
}

export function playSound(name: keyof typeof TUNES): void {
  if (audio?.state !== "running" || preferences.value.muted || document.hidden) return;
  const { wave, notes, noteSeconds, volume } = TUNES[name];
  const start = audio.currentTime;
  const end = start + notes.length * noteSeconds + 0.08;
  const oscillator = new OscillatorNode(audio, { type: wave });
  const gain = new GainNode(audio, { gain: volume });
  for (const [index, pitch] of notes.entries())
    oscillator.frequency.setValueAtTime(pitch, start + index * noteSeconds);
  gain.gain.setTargetAtTime(0, end - 0.1, 0.025);
  oscillator.connect(gain).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(end);
}
