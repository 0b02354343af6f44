import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import { type Point, VECTORS } from "../../shared/rules/geometry.ts";
import { finaleMs } from "../../shared/rules/outcome.ts";
import { helpFor } from "../../shared/rules/pace.ts";
import { nextRingClosesAtMs, WALL_WARNING_MS } from "../../shared/rules/terrain.ts";
import { finaleLeftMs } from "../games/finale.ts";
import { COSTUMES, modeArtOf } from "../games/index.ts";
import { colourOf } from "../games/text.ts";
import { type DrawnSnake, gap, type View } from "../session/view.ts";
import { opacityOf, paintAuras, paintHeading } from "./auras.ts";
import { Camera, type Projection } from "./camera.ts";
import { Effects, paintCross } from "./effects.ts";
import { paintFruitPointers } from "./fruit-pointers.ts";
import { paintFuse } from "./fuse.ts";
import { paintBorder, paintFood, paintGround, paintWarning } from "./ground.ts";
import { GroundLayer } from "./ground-layer.ts";
import { groundOf } from "./grounds.ts";
import { paintCrown, paintHat, paintPennant } from "./hats.ts";
import { paintMinimap } from "./minimap.ts";
import { ModeLayers } from "./mode-layers.ts";
import { BOARD_FONT, lookOf, RETRO_FONT, type ThemeName } from "./palette.ts";
import type { Picture } from "./picture.ts";
import { paintPortals, piecesOf } from "./portals.ts";
import { addCircle, drawInCells, drawInPixels, type RenderContext } from "./render-context.ts";
import { paintRetroFood, paintRetroGround, paintRetroSnake } from "./retro.ts";
import { paintRoute } from "./route.ts";
import { paintSnake, type SnakeShape } from "./snake.ts";
import { paintSign, Tags } from "./tags.ts";
import { paintLetters } from "./team-letters.ts";
import { paintItems } from "./tokens.ts";

interface PaintOptions {
  theme: ThemeName;
  ratio: number;
  now: number;
  still: boolean;
  /** Takes the camera's place, for a clip, which knows ahead where the action goes. */
  shot?: Projection;
}

const MARKER_MS = 1800;
/** On cells of fewer pixels than this, a curved corner hardly shows. */
const MIN_BENDING_CELL = 16;
/**
 * When `paintReach` marks a rival: it is drawn at least `minMoves` behind, and is within `withinCells` of the
 * player.
 */
const REACH = { minMoves: 1, maxMoves: 6, withinCells: 9 };

/** Paints one picture a frame. It remembers the ground, and what fades: the camera, effects and markers. */
export class Painter {
  readonly #context: CanvasRenderingContext2D;
  readonly #ground = new GroundLayer();
  readonly #effects = new Effects();
  readonly #mode = new ModeLayers();
  readonly #tags = new Tags();
  #camera: Camera | null = null;
  #seen: Snapshot | null = null;
  #spawnedAt = new Map<string, number>();

  constructor(context: CanvasRenderingContext2D) {
    this.#context = context;
  }

  /** Paints every pixel, and leaves the context's settings as they were, so no frame depends on the one before. */
  paint(picture: Picture, options: PaintOptions): void {
    this.#context.save();
    try {
      this.#paint(picture, options);
    } finally {
      this.#context.restore();
    }
  }

  #paint(picture: Picture, { theme, ratio, now, still, shot }: PaintOptions): void {
    const context = this.#context;
    const { view, settings, terrain, own, backdrop, closeUp = false } = picture;
    const { snapshot, snakes } = view;
    const isOwn = (id: string): boolean => own.has(id);
    this.#observe(picture, isOwn, now);

    const { canvas } = context;
    const cover = Math.ceil(Math.max(canvas.width / terrain.width, canvas.height / terrain.height));
    this.#camera ??= new Camera(closeUp);
    const steady = backdrop
      ? { cell: cover, left: 0, top: 0, ratio, follows: false }
      : (shot ?? this.#camera.look(canvas, ratio, terrain, focusOf(picture), now));
    const jolt = still ? 0 : Math.round(this.#effects.joltAt(now) * steady.cell);
    const projection = { ...steady, left: steady.left + jolt, top: steady.top + jolt };
    const art = modeArtOf(settings);
    const preset = art?.colours ? undefined : picture.preset;
    this.#mode.show(picture);
    const colours = { ...groundOf(preset, theme), ...art?.colours?.[theme] };
    const retro = theme === "retro";
    const render: RenderContext = { context, projection, board: terrain, colours, retro, now, still };
    const font = retro ? RETRO_FONT : BOARD_FONT;

    const { closedRings, elapsedMs } = snapshot;
    this.#ground.paint(render, [terrain, theme, closedRings, settings.edges, art, preset], (ground) => {
      drawInCells(ground);
      if (retro) paintRetroGround(ground, terrain, closedRings);
      else paintGround(ground, terrain, closedRings, () => this.#mode.paint("floor", ground));
      if (!backdrop) paintBorder(ground, settings.edges === "wrap");
    });
    // Every line over the ground is round, unless its painter says otherwise.
    context.lineCap = context.lineJoin = "round";
    drawInCells(render);
    this.#mode.paint("ground", render);
    const closesInMs = nextRingClosesAtMs(settings, closedRings) - elapsedMs;
    if (closesInMs < WALL_WARNING_MS && !snapshot.outcome) paintWarning(render, closedRings);
    const { place = (point) => point } = picture;
    picture.underlay?.(render, place);
    paintPortals(render, closedRings);
    drawInCells(render);
    (retro ? paintRetroFood : paintFood)(render, snapshot.food);
    paintItems(render, snapshot);

    drawInCells(render);
    context.save();
    context.beginPath();
    context.rect(-0.5, -0.5, terrain.width, terrain.height);
    context.clip();
    paintReach(render, view, isOwn);
    for (const drawn of snakes) {
      context.globalAlpha = opacityOf(drawn.snake, elapsedMs, render);
      const { id } = drawn.snake;
      if (retro) paintRetroSnake(render, drawn, isOwn(id));
      else paintDrawnSnake(render, drawn, isOwn(id), still ? [] : this.#effects.mealsOf(id, now));
    }
    context.globalAlpha = 1;
    // Until a round starts, the only ring is the one that shows a player their snake.
    if (elapsedMs > 0) for (const drawn of snakes) paintAuras(render, drawn, elapsedMs);
    if (snapshot.phase === "countdown") for (const drawn of snakes) paintHeading(render, drawn);
    context.restore();
    // Only the holes lie over the snakes, which so seem to dive into them.
    paintPortals(render, closedRings, "hole");
    drawInCells(render);
    this.#mode.paint("over", render);
    if (picture.crash) paintCross(render, picture.crash);
    paintRoute(render, picture.route);
    this.#effects.paint(render, font);
    if (backdrop) return;
    drawInPixels(render);
    const leftMs = closeUp || picture.past ? null : finaleLeftMs(snapshot, settings);
    if (leftMs !== null) paintFuse(render, leftMs, finaleMs(settings));
    if (!picture.past) paintLetters(render, view, font);
    if (!closeUp && !picture.untagged) this.#paintTags(render, picture, font);
    for (const drawn of snakes) {
      const hat = picture.wearers?.find(({ id }) => id === drawn.snake.id)?.hat;
      const isCrowned = !!picture.crowned?.includes(drawn.snake.id);
      if (!closeUp && picture.leaders?.includes(drawn.snake.id))
        paintPennant(render, drawn.points[0] as Point, isCrowned || !!hat);
      if (isCrowned) paintCrown(render, drawn.points[0] as Point);
      else if (hat) paintHat(render, drawn.points[0] as Point, hat);
      const text = picture.emoji.get(drawn.snake.id);
      if (text) paintSign(render, drawn, { text, font, closeUp });
    }
    if (closeUp || picture.past || !projection.follows) return;
    paintMinimap(render, terrain, view, isOwn, picture.leaders ?? [], () =>
      this.#mode.paint("minimap", render),
    );
    if (!snapshot.outcome) paintFruitPointers(render, snapshot.food);
  }

  #paintTags(render: RenderContext, { view, own, settings, past, named }: Picture, font: string): void {
    const { phase, outcome } = view.snapshot;
    this.#tags.paint(render, view, ({ snake: { id, direction } }) => {
      const waiting = phase === "countdown" || phase === "paused" || direction === null;
      const fresh = (waiting && !outcome) || render.now - (this.#spawnedAt.get(id) ?? -Infinity) < MARKER_MS;
      const helped = helpFor(settings, id) !== null;
      const insists = !!named?.includes(id);
      return {
        font,
        insists,
        fresh: fresh && !past,
        ownName: own.get(id),
        fullHealth: settings.hunger,
        helped,
      };
    });
  }

  #observe({ view: { snapshot } }: Picture, isOwn: (id: string) => boolean, now: number): void {
    const before = this.#seen;
    if (snapshot === before) return;
    this.#seen = snapshot;
    if (before) this.#effects.observe(before, snapshot, isOwn, now);
    // A snake that its player takes back from a stand-in gets the marker too, since it is as hard to find.
    const steered = snapshot.snakes.filter(({ id, alive, standIn }) => alive && !standIn && isOwn(id));
    this.#spawnedAt = new Map(steered.map(({ id }) => [id, this.#spawnedAt.get(id) ?? now]));
  }
}

/**
 * Where the camera aims: at a marked crash, between the heads of this screen's snakes, or at the leader if it has
 * none. While a snake waits to respawn there is no target, so the camera stays.
 */
function focusOf({ view, own, starId, crash }: Picture): Point | undefined {
  if (crash) return crash;
  const follows = (id: string): boolean => (starId ? id === starId : own.has(id));
  const heads = view.snakes.filter(({ snake }) => follows(snake.id)).map(({ points }) => points[0] as Point);
  const mean = (axis: 0 | 1): number => heads.reduce((sum, head) => sum + head[axis], 0) / heads.length;
  if (heads.length > 0) return [mean(0), mean(1)];
  if (view.snapshot.snakes.some(({ id, lives }) => follows(id) && lives !== 0)) return undefined;
  return view.snakes.toSorted((a, b) => b.snake.score - a.snake.score)[0]?.points[0];
}

function paintDrawnSnake(
  { context, board, colours, projection }: RenderContext,
  { snake, points, facing }: DrawnSnake,
  own: boolean,
  meals: readonly number[],
): void {
  const costume = COSTUMES.get(snake.part);
  const outlines: SnakeShape["outlines"] = own
    ? [
        [colours.outline, 0.15],
        [colours.own, 0.1],
      ]
    : [costume?.outline ?? [colours.outline, 0.05]];
  const bends = projection.cell >= MIN_BENDING_CELL;
  const shape = { facing, look: lookOf(snake), outlines, asleep: snake.standIn, bends, costume, meals };
  piecesOf(board, points).forEach((piece, index, { length }) => {
    paintSnake(context, board, {
      ...shape,
      points: piece,
      headless: index > 0,
      tailless: index < length - 1,
    });
  });
}

/**
 * On a slow link, rivals are drawn a few moves behind. This paints rings ahead of a near one, where it is by now
 * unless it turned.
 */
function paintReach(
  render: RenderContext,
  { snakes, unseenMoves }: View,
  isOwn: (id: string) => boolean,
): void {
  const { context, board } = render;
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
    context.strokeStyle = colourOf(snake);
    context.beginPath();
    for (let ahead = moves; ahead > 0.4; ahead--) {
      const centre: Point = [head[0] + dx * ahead, head[1] + dy * ahead];
      addCircle(context, ...centre, ahead === moves ? 0.36 : 0.14);
    }
    context.stroke();
  }
  context.globalAlpha = 1;
}
