// Makes a clip a little at a time: the page paints one frame, and waits while a worker encodes it.
import { Refusal } from "../../../../shared/refusal.ts";
import type { Replay } from "../../../../shared/replay/file-format.ts";
import { msg } from "../../../../shared/words.ts";
import { fetchPainter } from "../../../board/mode-layers.ts";
import type { ThemeName } from "../../../board/palette.ts";
import { modeArtOf } from "../../../games/index.ts";
import { type Film, FRAME_MS, filmOf } from "./film.ts";
import { type Choice, readStretch, type Stretch, USUAL_CLIP_MS } from "./stretch.ts";
import type { Order } from "./worker.ts";

/** For a clip of the usual length or less. A longer one may be larger in proportion. */
const MAX_BYTES = 2_000_000;
/** A clip that turns out too large is made again at the next of these sizes. */
const SCALES = [1, 0.8, 0.6, 0.35];
/** The last frame stays for this long, so that the eye sees where the loop begins. */
const HOLD_MS = 800;
/** The palette is made from every so many frames, which is often enough to meet each effect. */
const SAMPLE_EVERY = 6;
/** How long the replay is played at a time, before the page gets a turn. */
const SLICE_MS = 12;

export interface Job {
  theme: ThemeName;
  signal: AbortSignal;
  onStretch(stretch: Stretch): void;
  /** Called with each frame, and the share of them that is done. */
  onFrame(image: ImageData, done: number): void;
}

async function inSlices<T>(work: Generator<void, T>, signal: AbortSignal): Promise<T> {
  for (;;) {
    const sliceEnd = performance.now() + SLICE_MS;
    do {
      const { done, value } = work.next();
      if (done) return value;
    } while (performance.now() < sliceEnd);
    await new Promise((wake) => setTimeout(wake));
    signal.throwIfAborted();
  }
}

const failure = (): Refusal =>
  new Refusal("unavailable", msg("The GIF could not be made. Reload the page and try again."));

/** Returns `null` as soon as the GIF is larger than `maxBytes`. */
async function encode(film: Film, maxBytes: number, { signal, onFrame }: Job): Promise<Blob | null> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url));
  function ask<Answer>(order: Order): Promise<Answer> {
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => resolve(data);
      worker.onerror = (event) => {
        event.preventDefault();
        reject(failure());
      };
      worker.postMessage(order, "pixels" in order ? [order.pixels] : []);
    });
  }
  try {
    for (const [, { data }] of film.play(SAMPLE_EVERY)) await ask({ type: "sample", pixels: data.buffer });
    for (const [index, image] of film.play(1)) {
      signal.throwIfAborted();
      onFrame(image, (index + 1) / film.frames);
      const showForMs = index === film.frames - 1 ? HOLD_MS : FRAME_MS;
      const order: Order = { type: "add", pixels: image.data.buffer, width: image.width, showForMs };
      if ((await ask<number>(order)) >= maxBytes) return null;
    }
    return new Blob([await ask<BlobPart>({ type: "finish" })], { type: "image/gif" });
  } finally {
    worker.terminate();
  }
}

export async function makeClip(replay: Replay, choice: Choice, job: Job): Promise<Blob> {
  const [stretch] = await Promise.all([
    inSlices(readStretch(replay, choice), job.signal),
    fetchPainter(modeArtOf(replay.settings)),
  ]);
  job.signal.throwIfAborted();
  if (!stretch) throw new Refusal("bad-replay", msg("This match ended before it began."));
  job.onStretch(stretch);
  const maxBytes = MAX_BYTES * Math.max(1, choice.lengthMs / USUAL_CLIP_MS);
  for (const scale of SCALES) {
    const gif = await encode(filmOf(replay, stretch, job.theme, scale), maxBytes, job);
    if (gif) return gif;
  }
  throw new Refusal("too-much-work", msg("Too much happens here for a GIF. Choose another moment."));
}
