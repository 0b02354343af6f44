import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import { type Point, VECTORS } from "../../shared/rules/geometry.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import type { Terrain } from "../../shared/rules/terrain.ts";
import { nextRingClosesAtMs } from "../../shared/rules/terrain.ts";
import { type DrawnSnake, gap, type View } from "../session/view.ts";
import { Camera } from "./camera.ts";
import { Effects } from "./effects.ts";
import { paintBorder, paintFood, paintGround, paintWarning } from "./ground.ts";
import { paintMinimap } from "./minimap.ts";
import { BOARD_COLOURS, BOARD_FONT, lookOf, RETRO_FONT, SNAKE_COLOURS, type ThemeName } from "./palette.ts";
import { addCircle, drawInCells, drawInPixels, type RenderContext } from "./render-context.ts";
import { paintRetroGround, paintRetroSnake } from "./retro.ts";
import { paintSnake, type SnakeShape } from "./snake.ts";
import { paintSign, paintTag } from "./tags.ts";

export interface Picture {
  view: View;
  settings: Settings;
  terrain: Terrain;
  /** The snakes that are this screen's own, or followed by it, with what to call each. */
  own: ReadonlyMap<string, string>;
  emoji: ReadonlyMap<string, string>;
  /** Scenery behind a menu: it covers the canvas and has no words. */
  backdrop?: boolean;
  /** A small view of one spot: it has no names and no minimap. */
  closeUp?: boolean;
}

interface PaintOptions {
  theme: ThemeName;
  ratio: number;
  now: number;
  still: boolean;
}

export const WALL_WARNING_MS = 2500;
const MARKER_MS = 1800;
/**
 * When `paintReach` marks a rival: it is drawn at least `minMoves` behind, and is within `withinCells` of the
 * player.
 */
const REACH = { minMoves: 1, maxMoves: 6, withinCells: 9 };

/** Paints one picture a frame. It remembers only what fades: the camera, effects and markers. */
class Painter {
  readonly #context: CanvasRenderingContext2D;
  readonly #camera = new Camera();
  readonly #effects = new Effects();
  #seen: Snapshot | null = null;
  #spawnedAt = new Map<string, number>();

  constructor(context: CanvasRenderingContext2D) {
    this.#context = context;
  }

  paint(picture: Picture, { theme, ratio, now, still }: PaintOptions): void {
    const context = this.#context;
    const { view, settings, terrain, own } = picture;
    const { snapshot, snakes } = view;
    const isOwn = (id: string): boolean => own.has(id);
    this.#observe(snapshot, isOwn, now);

    const { canvas } = context;
    const cover = Math.ceil(Math.max(canvas.width / terrain.width, canvas.height / terrain.height));
    const projection = picture.backdrop
      ? { cell: cover, left: 0, top: 0, ratio, follows: false }
      : this.#camera.look(canvas, ratio, terrain, focusOf(picture), now);
    const render: RenderContext = {
      context,
      projection,
      board: terrain,
      colours: BOARD_COLOURS[theme],
      now,
      still,
    };
    const retro = theme === "retro";
    const font = retro ? RETRO_FONT : BOARD_FONT;

    drawInPixels(render);
    context.clearRect(0, 0, canvas.width, canvas.height);
    drawInCells(render);
    if (retro) paintRetroGround(render, terrain, snapshot.closedRings, snapshot.food);
    else paintGround(render, terrain, snapshot.closedRings);
    if (!picture.backdrop) paintBorder(render, settings.edges === "wrap");
    const closesInMs = nextRingClosesAtMs(settings, snapshot.closedRings) - snapshot.elapsedMs;
    if (closesInMs < WALL_WARNING_MS && !snapshot.outcome) paintWarning(render, snapshot.closedRings);
    if (!retro) paintFood(render, snapshot.food);

    drawInCells(render);
    context.save();
    context.beginPath();
    context.rect(-0.5, -0.5, terrain.width, terrain.height);
    context.clip();
    paintReach(render, view, isOwn);
    for (const drawn of snakes)
      (retro ? paintRetroSnake : paintDrawnSnake)(render, drawn, isOwn(drawn.snake.id));
    context.restore();

    this.#effects.paint(render, font);
    if (picture.backdrop) return;
    drawInPixels(render);
    if (picture.closeUp) {
      for (const drawn of snakes) paintSign(render, drawn, font, picture.emoji.get(drawn.snake.id));
      return;
    }
    for (const drawn of snakes) {
      const { id, direction } = drawn.snake;
      const waiting = snapshot.phase === "countdown" || snapshot.phase === "paused" || direction === null;
      const fresh =
        (waiting && !snapshot.outcome) || now - (this.#spawnedAt.get(id) ?? -Infinity) < MARKER_MS;
      paintTag(render, drawn, {
        font,
        fresh,
        ownName: own.get(id),
        fullHealth: settings.hunger,
        emoji: picture.emoji.get(id),
      });
    }
    if (projection.follows) paintMinimap(render, terrain, view, isOwn);
  }

  #observe(snapshot: Snapshot, isOwn: (id: string) => boolean, now: number): void {
    const before = this.#seen;
    if (snapshot === before) return;
    this.#seen = snapshot;
    if (before) this.#effects.observe(before, snapshot, isOwn, now);
    // A snake that its player takes back from a stand-in gets the marker too, since it is as hard to find.
    const steered = snapshot.snakes.filter(({ id, alive, standIn }) => alive && !standIn && isOwn(id));
    this.#spawnedAt = new Map(steered.map(({ id }) => [id, this.#spawnedAt.get(id) ?? now]));
  }
}

interface CanvasOptions {
  pictureAt(now: number): Picture | null;
  /** Asked on every frame, so that a change shows at once. `still` is for a player who wants reduced motion. */
  appearance(): { theme: ThemeName; still: boolean };
  /** Paints only when the canvas changes size, rather than on every frame. */
  frozen: boolean;
}

/** Keeps a canvas painted, at the size that the page gives it. Returns the way to stop. */
export function keepPainting(
  canvas: HTMLCanvasElement,
  { pictureAt, appearance, frozen }: CanvasOptions,
): () => void {
  const painter = new Painter(canvas.getContext("2d") as CanvasRenderingContext2D);
  let size = { width: 0, height: 0 };
  let frame = 0;

  const paint = (): void => {
    const ratio = devicePixelRatio;
    const [width, height] = [Math.round(size.width * ratio), Math.round(size.height * ratio)];
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const now = frozen ? 0 : performance.now();
    const picture = width * height > 0 && pictureAt(now);
    if (picture) painter.paint(picture, { ...appearance(), ratio, now });
  };
  const animate = (): void => {
    frame = requestAnimationFrame(animate);
    paint();
  };
  const resizes = new ResizeObserver(([entry]) => {
    size = entry?.contentRect ?? size;
    paint();
  });
  resizes.observe(canvas);
  if (!frozen) animate();
  return () => {
    resizes.disconnect();
    cancelAnimationFrame(frame);
  };
}

/**
 * Where the camera aims: between the heads of this screen's snakes, or at the leader if it has none. While a
 * snake waits to respawn there is no target, so the camera stays.
 */
function focusOf({ view, own }: Picture): Point | undefined {
  const heads = view.snakes.filter(({ snake }) => own.has(snake.id)).map(({ points }) => points[0] as Point);
  const mean = (axis: 0 | 1): number => heads.reduce((sum, head) => sum + head[axis], 0) / heads.length;
  if (heads.length > 0) return [mean(0), mean(1)];
  if (view.snapshot.snakes.some(({ id, lives }) => own.has(id) && lives !== 0)) return undefined;
  return view.snakes.toSorted((a, b) => b.snake.score - a.snake.score)[0]?.points[0];
}

function paintDrawnSnake(
  { context, board, colours }: RenderContext,
  { snake, points, facing }: DrawnSnake,
  own: boolean,
): void {
  const outlines: SnakeShape["outlines"] = own
    ? [
        [colours.outline, 0.15],
        [colours.own, 0.1],
      ]
    : [[colours.outline, 0.05]];
  paintSnake(context, board, { points, facing, look: lookOf(snake), outlines, asleep: snake.standIn });
}

/**
 * On a slow link, rivals are drawn a few moves behind. This paints rings ahead of a near one, where it is by now
 * unless it turned.
 */
function paintReach(
  { context, board }: RenderContext,
  { snakes, unseenMoves }: View,
  isOwn: (id: string) => boolean,
): void {
  if (unseenMoves < REACH.minMoves) return;
  const moves = Math.min(unseenMoves, REACH.maxMoves);
  const ownHeads = snakes.filter(({ snake }) => isOwn(snake.id)).map(({ points }) => points[0] as Point);
  context.lineWidth = 0.1;
  context.globalAlpha = 0.7;
  for (const { snake, points, facing } of snakes) {
    const head = points[0] as Point;
    if (
      isOwn(snake.id) ||
      !facing ||
      !ownHeads.some((own) => gap(board, own, head) <= REACH.withinCells + moves)
    )
      continue;
    const [dx, dy] = VECTORS[facing];
    context.strokeStyle = SNAKE_COLOURS[lookOf(snake).colour];
    context.beginPath();
    for (let ahead = moves; ahead > 0.4; ahead--) {
      addCircle(context, head[0] + dx * ahead, head[1] + dy * ahead, ahead === moves ? 0.36 : 0.14);
    }
    context.stroke();
  }
  context.globalAlpha = 1;
}
