// Name tags, signs beside a head, and the marker that shows a player their snake.

import {
  type Direction,
  OPPOSITE,
  type Point,
  rotate,
  toPoint,
  VECTORS,
} from "../../shared/rules/geometry.ts";
import { isSeatless } from "../../shared/rules/state.ts";
import { colourOf, isBoss, partLookOf } from "../games/text.ts";
import type { DrawnSnake, View } from "../session/view.ts";
import { shownName } from "../words/names.ts";
import { t } from "../words/t.ts";
import { boxAround, paintLabel, spriteOf } from "./labels.ts";
import { teamOf } from "./palette.ts";
import { type Box, Region } from "./region.ts";
import { boxOfCell, FULL_CIRCLE, type RenderContext, toPixels } from "./render-context.ts";

interface TagOptions {
  font: string;
  /** What a player at this screen is called, if this is their snake. */
  ownName: string | undefined;
  /** Whether the snake has just appeared, or has yet to move. */
  fresh: boolean;
  fullHealth: number | null;
  /** Whether the host has given it a helping hand. */
  helped: boolean;
  /** Whether its tag stays even where there is no space for it. */
  insists?: boolean;
}

/** On cells smaller than this a tag hides too much, so it shows only while its snake is fresh or has a stand-in. */
const MIN_TAGGED_CELL_CSS = 14;
/** A tag that found no space stays away for this long, so that it does not flicker in a crowd. */
const AWAY_MS = 700;
const HEALTH_CSS = 8;

const markerRadius = ({ projection }: RenderContext): number =>
  1.35 * Math.max(projection.cell, 14 * projection.ratio);

const hidesTags = ({ projection }: RenderContext): boolean =>
  projection.cell / projection.ratio < MIN_TAGGED_CELL_CSS;

/** Teammates share a colour, so where tags are hidden, a player's marker stays. */
const isMarked = (render: RenderContext, { snake }: DrawnSnake, { ownName, fresh }: TagOptions): boolean =>
  ownName !== undefined && (fresh || (hidesTags(render) && snake.team !== null));

/** Of the seatless snakes only a boss has a tag. It is always there, and shows the lives. */
const isTagged = (render: RenderContext, { snake, points }: DrawnSnake, { fresh }: TagOptions): boolean =>
  (isSeatless(snake) ? isBoss(snake) : !hidesTags(render) || fresh || snake.standIn) &&
  isInSight(render, toPixels(render, points[0] as Point));

function paintMarker(render: RenderContext, [x, y]: Point): void {
  const { context, projection, colours, now, still } = render;
  const radius = markerRadius(render) * (1 + (still ? 0 : 0.15 * Math.sin(now / 130)));
  context.beginPath();
  context.arc(x, y, radius, 0, FULL_CIRCLE);
  for (const [colour, width] of [
    [colours.outline, 6],
    [colours.own, 3],
  ] as const) {
    context.strokeStyle = colour;
    context.lineWidth = width * projection.ratio;
    context.stroke();
  }
}

/** A bar along the foot of a tag's box. */
function paintHealth(render: RenderContext, [left, top, width, height]: Box, share: number): void {
  const { context, colours } = render;
  const { ratio } = render.projection;
  const [x, y] = [left + 4 * ratio, top + height - (HEALTH_CSS - 1) * ratio];
  context.fillStyle = colours.outline;
  context.fillRect(x, y, width - 8 * ratio, (HEALTH_CSS - 1) * ratio);
  context.fillStyle = share < 0.25 ? colours.food : "#7be495";
  context.fillRect(x + ratio, y + ratio, (width - 10 * ratio) * share, (HEALTH_CSS - 3) * ratio);
}

/** The sides of a head where its tag may go, the best first. It is never ahead, where players look. */
function sidesFor(facing: Direction | null, last: Direction | undefined): Direction[] {
  const ahead = facing ?? "right";
  const sides = [rotate(ahead, -1), rotate(ahead, 1), OPPOSITE[ahead]];
  return last && last !== ahead ? [last, ...sides] : sides;
}

function regionOfPlay(render: RenderContext, { snakes, snapshot }: View): Region {
  const region = new Region(render.context.canvas, Math.ceil(render.projection.cell / 2));
  for (const points of [snapshot.food, ...snakes.map(({ points }) => points)])
    for (const point of points) region.add(boxOfCell(render, point, 0.4));
  for (const { cell } of snapshot.items) region.add(boxOfCell(render, cell, 0.6));
  for (const { cell } of render.board.portals) region.add(boxOfCell(render, toPoint(render.board, cell), 1));
  return region;
}

/** Places each tag where it covers no snake, fruit or other tag, and leaves it out if there is no such place. */
export class Tags {
  #places = new Map<string, { side?: Direction; awayUntil: number }>();

  paint(render: RenderContext, view: View, optionsOf: (drawn: DrawnSnake) => TagOptions): void {
    const { now } = render;
    let taken: Region | undefined;
    // In a pause nothing moves, so each tag goes to its best place.
    const before = view.snapshot.phase === "paused" ? undefined : this.#places;
    this.#places = new Map();
    // This screen's own snakes come last in a view, and get the first choice.
    for (const drawn of [...view.snakes].reverse()) {
      const { id } = drawn.snake;
      const place = before?.get(id) ?? { awayUntil: 0 };
      const options = optionsOf(drawn);
      if (isMarked(render, drawn, options)) paintMarker(render, toPixels(render, drawn.points[0] as Point));
      let side: Direction | null = null;
      if ((now >= place.awayUntil || options.insists) && isTagged(render, drawn, options)) {
        taken ??= regionOfPlay(render, view);
        side = paintTag(render, drawn, options, taken, place.side);
      }
      const awayUntil = side || now < place.awayUntil ? place.awayUntil : now + AWAY_MS;
      this.#places.set(id, side ? { side, awayUntil } : { awayUntil });
    }
  }
}

/** Returns the side of the head that the tag went to, or `null` if it was left out. */
function paintTag(
  render: RenderContext,
  { snake, points, facing }: DrawnSnake,
  { font, ownName, fresh, fullHealth, helped, insists }: TagOptions,
  taken: Region,
  lastSide: Direction | undefined,
): Direction | null {
  const { context, projection } = render;
  const cellCss = projection.cell / projection.ratio;
  const [x, y] = toPixels(render, points[0] as Point);
  const marked = ownName !== undefined && fresh;

  const cssSize = Math.max(12, Math.min(20, cellCss * 0.5)) + (marked ? 3 : 0);
  const symbol = snake.team === null ? "" : `${teamOf(snake.team).symbol} `;
  const bossName = partLookOf(snake)?.bossName;
  const mark = bossName ? ` ${"♥".repeat(snake.lives ?? 0)}` : helped ? " ✚" : "";
  const name = bossName ? t(bossName) : shownName(ownName ?? snake.name);
  const text = symbol + name + mark + (snake.standIn ? ` · ${t("stand-in")}` : "");
  const rivalPaper = bossName ? colourOf(snake) : "rgb(8 18 20 / 0.62)";
  const [ink, paper] = ownName === undefined ? ["#ffffff", rivalPaper] : ["#10202a", "#ffffff"];
  const sprite = spriteOf(render, { text, font, cssSize, ink, paper });
  const height = sprite.height + (fullHealth === null ? 0 : HEALTH_CSS * projection.ratio);
  const clearance = marked ? markerRadius(render) * 1.25 : projection.cell * (bossName ? 1.4 : 0.95) + 2;
  const boxAt = (side: Direction): Box => {
    const [dx, dy] = VECTORS[side];
    const centre: Point = [x + dx * (clearance + sprite.width / 2), y + dy * (clearance + height / 2)];
    return boxAround(render, centre, sprite.width, height);
  };
  const sides = sidesFor(facing, lastSide);
  // At the canvas's edge, a box is pushed back over the head.
  const sparesHead = (side: Direction): boolean => {
    const [left, top, width] = boxAt(side);
    return Math.max(left - x, x - left - width, top - y, y - top - height) > projection.cell / 2;
  };
  const side =
    sides.find((each) => !taken.touches(boxAt(each))) ??
    (marked || bossName ? sides[0] : insists && sides.find(sparesHead));
  if (!side) return null;

  const box = boxAt(side);
  taken.add(box);
  context.globalAlpha = marked ? 1 : 0.85;
  context.drawImage(sprite, box[0], box[1]);
  context.globalAlpha = 1;
  if (fullHealth !== null) paintHealth(render, box, Math.min(1, (snake.health ?? 0) / fullHealth));
  return side;
}

const isInSight = ({ context: { canvas } }: RenderContext, [x, y]: Point): boolean =>
  x >= 0 && y >= 0 && x <= canvas.width && y <= canvas.height;

/** A symbol beside the head, clear of where it is going: on a white patch in a close-up, and otherwise large. */
export function paintSign(
  render: RenderContext,
  { points, facing }: DrawnSnake,
  { text, font, closeUp }: { text: string; font: string; closeUp: boolean },
): void {
  const { cell, ratio } = render.projection;
  const [x, y] = toPixels(render, points[0] as Point);
  if (!isInSight(render, [x, y])) return;
  const cssSize = closeUp ? 16 : Math.max(26, Math.min(56, Math.round((1.5 * cell) / ratio)));
  const gap = cell + 0.6 * cssSize * ratio;
  const place: Point = facing === "up" || facing === "down" ? [x + gap, y] : [x, y - gap];
  paintLabel(
    render,
    { text, font, cssSize, ink: "#10202a", paper: closeUp ? "#ffffff" : "transparent" },
    place,
  );
}
