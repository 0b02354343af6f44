// Every sound of the game, as notes of one pentatonic scale. So any two go together, and with the music.

export interface Tune {
  /** Noise is filtered to the pitch of its notes. */
  wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  /** Steps of the scale, one after another. 0 is middle C, and 5 is an octave up. */
  notes: readonly number[];
  noteSeconds: number;
  /** Whether it slides through its notes. Otherwise each is struck. */
  slides?: boolean;
}

const SEMITONES = [0, 2, 4, 7, 9];
const MIDDLE_C_HZ = 261.63;

export function hertzOf(step: number): number {
  const octave = Math.floor(step / SEMITONES.length);
  return MIDDLE_C_HZ * 2 ** (octave + (SEMITONES[step - octave * SEMITONES.length] as number) / 12);
}

export const TUNES = {
  eat: { wave: "triangle", notes: [3, 5], noteSeconds: 0.05 },
  boost: { wave: "noise", notes: [3, 8, 13], noteSeconds: 0.09, slides: true },
  nearMiss: { wave: "noise", notes: [17, 10], noteSeconds: 0.09, slides: true },
  death: { wave: "sawtooth", notes: [1, -2, -6, -10], noteSeconds: 0.1, slides: true },
  kill: { wave: "square", notes: [-5, 3, 5, 8], noteSeconds: 0.07 },
  tookLead: { wave: "triangle", notes: [3, 5, 7, 8], noteSeconds: 0.09 },
  lostLead: { wave: "square", notes: [4, 2, -1], noteSeconds: 0.14 },
  life: { wave: "triangle", notes: [5, 7, 8, 10], noteSeconds: 0.06 },
  pickup: { wave: "triangle", notes: [6, 9, 11], noteSeconds: 0.05 },
  spared: { wave: "square", notes: [9, 2, 7], noteSeconds: 0.05 },
  news: { wave: "sawtooth", notes: [-4, -4, -1], noteSeconds: 0.13 },
  bank: { wave: "triangle", notes: [5, 7, 8, 10, 12], noteSeconds: 0.045 },
  steal: { wave: "square", notes: [9, 12], noteSeconds: 0.04 },
  robbed: { wave: "sawtooth", notes: [6, 4], noteSeconds: 0.06 },
  spill: { wave: "triangle", notes: [9, 7, 5, 3, 0], noteSeconds: 0.05 },
  finale: { wave: "square", notes: [3, 5, 3, 5, 7, 8], noteSeconds: 0.11 },
  second: { wave: "sine", notes: [5, 0], noteSeconds: 0.04 },
  count: { wave: "sine", notes: [3], noteSeconds: 0.14 },
  go: { wave: "sine", notes: [8], noteSeconds: 0.3 },
  win: { wave: "triangle", notes: [5, 7, 8, 7, 10], noteSeconds: 0.12 },
  end: { wave: "triangle", notes: [3, 2, 0], noteSeconds: 0.16 },
  message: { wave: "sine", notes: [8], noteSeconds: 0.06 },
  chime: { wave: "sine", notes: [10, 8, 10, 12], noteSeconds: 0.2 },
} satisfies Record<string, Tune>;

export type TuneName = keyof typeof TUNES;

/** A tune as one screen should play it. */
export interface Cue {
  tune: TuneName;
  /** From 0 to 1. */
  level: number;
  /** From -1, on the left, to 1. */
  pan: number;
  /** How many steps up the scale it is moved. */
  rise?: number;
  /** Set for the doings of other snakes, which share a few voices of their own. */
  isBackground?: boolean;
}
