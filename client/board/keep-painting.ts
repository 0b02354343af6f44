import { fitsBetterTurned, isTurned } from "../input/orientation.ts";
import { realClock } from "../session/clock-sync.ts";
import { FrameLoop } from "./frame-loop.ts";
import { paintBlank } from "./ground-layer.ts";
import { Painter } from "./painter.ts";
import type { ThemeName } from "./palette.ts";
import type { Picture } from "./picture.ts";
import { forgetSprites, spriteGeneration } from "./render-context.ts";
import { turnPicture } from "./turned-picture.ts";

interface CanvasOptions {
  pictureAt(now: number): Picture | null;
  /** Asked with every picture. `still` is for a player who wants reduced motion. */
  appearance(): { theme: ThemeName; still: boolean };
  /** Paints only when the canvas changes size, rather than whenever the picture changes. */
  frozen: boolean;
  /** Whether this canvas turns the screen's view when that fits it better. */
  turns: boolean;
}

/** Slow motion and scenery wait this long before they ask for a frame, which gives them about 30 and 7 a second. */
const REST_MS = { closeUp: 20, backdrop: 140 };
/** A close-up has no markers, and stops changing once its camera has settled and its effects have faded. */
const CLOSE_UP_SETTLE_MS = 700;

/** Text that differs between any two pictures of one board that look different. */
function fingerprintOf({ view, own, emoji, crash, route, crowned, wearers }: Picture): string {
  const { tick, phase } = view.snapshot;
  const ends = view.snakes.map(({ snake, points, facing }) => [snake.name, points[0], points.at(-1), facing]);
  const hats = wearers?.map(({ hat }) => hat);
  return JSON.stringify([tick, phase, ends, [...own], [...emoji], crash, route, crowned, hats]);
}

/** Keeps a canvas painted, at the size that the page gives it. Returns the way to stop. */
export function keepPainting(
  canvas: HTMLCanvasElement,
  { pictureAt, appearance, frozen, turns }: CanvasOptions,
): () => void {
  // An opaque canvas spares the browser from blending it with the page on every frame.
  const context = canvas.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
  let painter = new Painter(context);
  let box = { left: 0, top: 0, width: 0, height: 0 };
  let picture: Picture | null = null;
  let turned = false;
  let seen = "";
  const now = (): number => (frozen ? 0 : performance.now());

  function look(): boolean {
    const before = { seen, terrain: picture?.terrain };
    picture = box.width * box.height > 0 ? pictureAt(now()) : null;
    if (!picture) {
      seen = "";
      return before.seen !== "";
    }
    if (turns) isTurned.value = fitsBetterTurned({ width: innerWidth, height: innerHeight }, picture.terrain);
    if (turned !== ((turns || !!picture.closeUp) && isTurned.peek())) {
      turned = !turned;
      painter = new Painter(context);
    }
    seen = [fingerprintOf(picture), appearance().theme, devicePixelRatio, turned, spriteGeneration()].join();
    return !!picture.busy || seen !== before.seen || picture.terrain !== before.terrain;
  }

  function paint(): void {
    const ratio = devicePixelRatio;
    // Browsers round each edge to a pixel. A canvas that is one pixel out is resampled, which is slow and blurs it.
    const pixels = (start: number, length: number): number =>
      Math.round((start + length) * ratio) - Math.round(start * ratio);
    const [width, height] = [pixels(box.left, box.width), pixels(box.top, box.height)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    if (width * height === 0) return;
    if (picture)
      painter.paint(turned ? turnPicture(picture) : picture, { ...appearance(), ratio, now: now() });
    else paintBlank(context);
  }

  function requestFrame(callback: () => void): () => void {
    let frame = 0;
    const request = (): void => {
      frame = requestAnimationFrame(callback);
    };
    const restMs = picture?.closeUp ? REST_MS.closeUp : picture?.backdrop && REST_MS.backdrop;
    const cancelRest = restMs ? realClock.after(restMs, request) : void request();
    return () => {
      cancelRest?.();
      cancelAnimationFrame(frame);
    };
  }

  const settleMs = (): number | undefined => (picture?.closeUp ? CLOSE_UP_SETTLE_MS : undefined);
  const loop = frozen ? null : new FrameLoop({ look, paint, requestFrame, settleMs }, realClock);
  function refresh(): void {
    look();
    paint();
    loop?.wake();
  }

  const resizes = new ResizeObserver(([entry]) => {
    const { left, top } = canvas.getBoundingClientRect();
    const { width, height } = entry?.contentRect ?? box;
    box = { left, top, width, height };
    refresh();
  });
  resizes.observe(canvas);
  const listening = new AbortController();
  const { signal } = listening;
  // What a player does, such as seeking in a replay, shows without waiting for the loop's next look.
  if (loop) for (const type of ["keydown", "click", "input"]) addEventListener(type, loop.wake, { signal });
  const startAfresh = (): void => {
    forgetSprites();
    refresh();
  };
  canvas.addEventListener("contextrestored", startAfresh, { signal });
  // Not every browser says so when it has emptied the canvases of a hidden tab.
  document.addEventListener("visibilitychange", startAfresh, { signal });

  return () => {
    resizes.disconnect();
    listening.abort();
    loop?.stop();
    if (turns) isTurned.value = false;
  };
}
