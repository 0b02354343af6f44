// Runs in the browser for `sound.ts`, and plays cues through the game's own synthesiser, offline.
import type { Note } from "../../client/sound/music.ts";
import { Synthesiser } from "../../client/sound/synthesiser.ts";
import type { Cue } from "../../client/sound/tunes.ts";

const RATE = 48_000;
const TICK_SECONDS = 0.05;
/** The ear judges a short sound's loudness over about this many samples. */
const WINDOW = RATE / 10;

/** The highest sample, and the power of the loudest tenth of a second, in decibels of full scale. */
async function render(ticks: Cue[][], music: Note[]): Promise<{ peak: number; loudness: number }> {
  const audio = new OfflineAudioContext(2, RATE * (ticks.length * TICK_SECONDS + 1.5), RATE);
  const synthesiser = new Synthesiser(audio);
  synthesiser.setVolumes(1, 1);
  for (const note of music) synthesiser.playMusic(note);
  for (const [index, cues] of ticks.entries())
    void audio.suspend(0.2 + index * TICK_SECONDS).then(() => {
      for (const cue of cues) synthesiser.play(cue);
      return audio.resume();
    });
  const buffer = await audio.startRendering();
  const [left, right] = [buffer.getChannelData(0), buffer.getChannelData(1)];
  const powerAt = (index: number): number => (index < 0 ? 0 : left[index] ** 2 + right[index] ** 2);
  let [peak, sum, most] = [0, 0, 0];
  for (let index = 0; index < buffer.length; index++) {
    peak = Math.max(peak, Math.abs(left[index]), Math.abs(right[index]));
    sum += powerAt(index) - powerAt(index - WINDOW);
    most = Math.max(most, sum);
  }
  return { peak: 20 * Math.log10(peak), loudness: 10 * Math.log10(most / WINDOW) };
}

Object.assign(globalThis, { render });
