// Turns cues and notes into sound. It needs no limiter: all its voices at their loudest stay under full scale.
import type { Note } from "./music.ts";
import { type Cue, hertzOf, TUNES, type Tune } from "./tunes.ts";

/** How many effects sound at once. */
const VOICES = { foreground: 4, background: 3 };
/** These make the waves about equally loud. */
const GAINS = { sine: 0.15, triangle: 0.17, square: 0.09, sawtooth: 0.14, noise: 0.48 };
const ATTACK_SECONDS = 0.004;
const RELEASE_SECONDS = 0.1;

interface Voice {
  source: AudioScheduledSourceNode;
  endsAt: number;
  isBackground?: boolean;
}

const secondsOf = ({ notes, noteSeconds }: Tune): number => notes.length * noteSeconds + RELEASE_SECONDS;

export class Synthesiser {
  readonly #audio: BaseAudioContext;
  readonly #effects: GainNode;
  readonly #music: GainNode;
  readonly #noise: AudioBuffer;
  #voices: Voice[] = [];

  constructor(audio: BaseAudioContext) {
    this.#audio = audio;
    this.#effects = new GainNode(audio, { gain: 0 });
    this.#music = new GainNode(audio, { gain: 0 });
    for (const bus of [this.#effects, this.#music]) bus.connect(audio.destination);
    this.#noise = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
    const samples = this.#noise.getChannelData(0);
    samples.set(samples.map(() => 2 * Math.random() - 1));
  }

  /** Each is from 0 to 1, and starts at 0. They are squared, so that a slider's steps sound even. */
  setVolumes(effects: number, music: number): void {
    this.#effects.gain.setTargetAtTime(effects ** 2, this.#audio.currentTime, 0.015);
    this.#music.gain.setTargetAtTime(music ** 2, this.#audio.currentTime, 0.015);
  }

  /** When every voice is busy, the one that is nearest its end gives way, unless it would outlast the newcomer. */
  play({ tune, level, pan, rise = 0, isBackground }: Cue): void {
    const now = this.#audio.currentTime;
    const endsAt = now + secondsOf(TUNES[tune]);
    this.#voices = this.#voices.filter((voice) => voice.endsAt > now).sort((a, b) => a.endsAt - b.endsAt);
    const busy = this.#voices.filter((voice) => voice.isBackground === isBackground);
    if (busy.length >= VOICES[isBackground ? "background" : "foreground"]) {
      const first = busy[0] as Voice;
      if (first.endsAt >= endsAt) return;
      first.source.stop(now);
      first.endsAt = now;
    }
    const panner = new StereoPannerNode(this.#audio, { pan });
    panner.connect(this.#effects);
    const notes = TUNES[tune].notes.map((step) => step + rise);
    const source = this.#start({ ...TUNES[tune], notes, time: now, level }, panner);
    this.#voices.push({ source, endsAt, isBackground });
  }

  playMusic(note: Note): void {
    this.#start(note, this.#music);
  }

  close(): void {
    this.#effects.disconnect();
    this.#music.disconnect();
  }

  #start(note: Note, output: AudioNode): AudioScheduledSourceNode {
    const { wave, notes, noteSeconds, slides, time, level } = note;
    const [source, sound, pitch] = this.#instrument(wave);
    const envelope = new GainNode(this.#audio, { gain: 0 });
    const peak = level * GAINS[wave];
    for (const [index, step] of notes.entries()) {
      const at = time + index * noteSeconds;
      if (slides && index > 0) pitch.exponentialRampToValueAtTime(hertzOf(step), at);
      else {
        pitch.setValueAtTime(hertzOf(step), at);
        envelope.gain.setTargetAtTime(peak, at, ATTACK_SECONDS);
        if (!slides) envelope.gain.setTargetAtTime(peak / 2, at + 4 * ATTACK_SECONDS, noteSeconds);
      }
    }
    envelope.gain.setTargetAtTime(0, time + notes.length * noteSeconds, RELEASE_SECONDS / 5);
    sound.connect(envelope).connect(output);
    source.start(time);
    source.stop(time + secondsOf(note));
    return source;
  }

  #instrument(wave: Tune["wave"]): [source: AudioScheduledSourceNode, sound: AudioNode, pitch: AudioParam] {
    if (wave !== "noise") {
      const oscillator = new OscillatorNode(this.#audio, { type: wave });
      return [oscillator, oscillator, oscillator.frequency];
    }
    // Each is detuned, or two that start together would add up as one loud noise.
    const noise = new AudioBufferSourceNode(this.#audio, {
      buffer: this.#noise,
      detune: 200 * Math.random(),
    });
    const filter = new BiquadFilterNode(this.#audio, { type: "bandpass", Q: 2 });
    return [noise, noise.connect(filter), filter.frequency];
  }
}
