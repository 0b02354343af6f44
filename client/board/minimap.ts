import { toPoint } from "../../shared/rules/geometry.ts";
import { isOpen } from "../../shared/rules/portals.ts";
import type { Terrain } from "../../shared/rules/terrain.ts";
import { colourOf, isBoss } from "../games/text.ts";
import type { View } from "../session/view.ts";
import { fillWalls } from "./ground.ts";
import { portalColour } from "./palette.ts";
import { PICKUP_ICONS } from "./pickup-icons.ts";
import { addCircle, type RenderContext } from "./render-context.ts";

const MARGIN_CSS = 10;
const LEADER_COLOUR = "#ffd54a";
/** With at most this many fruit, the minimap draws each one large. */
const FEW_FRUIT = 20;

/** With more snakes than this, bodies fade behind the heads, and only the player's own and the leaders' stand out. */
const FEW_SNAKES = 8;

/** A canvas with a side shorter than this is a phone's. Its minimap is small, faint, and clear of the thumbs. */
const PHONE_CANVAS_CSS = 500;
const LONGEST_CSS = { phone: 92, other: 200 };

/** The whole board in a corner, with a frame round the part in sight. */
export function paintMinimap(
  render: RenderContext,
  terrain: Terrain,
  { snapshot, snakes }: View,
  isOwn: (id: string) => boolean,
  leaders: readonly string[],
  paintGround: () => void,
): void {
  if (snapshot.outcome) return;
  const { context, projection, board, colours } = render;
  const { canvas } = context;
  const onPhone = Math.min(canvas.width, canvas.height) < PHONE_CANVAS_CSS * projection.ratio;
  const longest = (onPhone ? LONGEST_CSS.phone : LONGEST_CSS.other) * projection.ratio;
  const scale = Math.min(
    Math.min(longest, canvas.width * 0.38) / board.width,
    Math.min(longest, canvas.height * 0.24) / board.height,
  );
  const pixel = projection.ratio / scale;
  const corner = (side: number, cells: number): number =>
    side - MARGIN_CSS * projection.ratio - (cells - 0.5) * scale;
  // At the board's right edge the head can move under the minimap, so there the minimap changes corners.
  const atRightEdge = projection.left < 0 && projection.left + board.width * projection.cell <= canvas.width;
  const start = MARGIN_CSS * projection.ratio + scale / 2;
  const left = atRightEdge ? start : corner(canvas.width, board.width);
  const top = onPhone ? start : corner(canvas.height, board.height);
  context.save();
  context.setTransform(scale, 0, 0, scale, left, top);

  const whole = new Path2D();
  whole.rect(-0.5, -0.5, board.width, board.height);
  context.globalAlpha = onPhone && snakes.length <= FEW_SNAKES ? 0.6 : 0.85;
  context.fillStyle = "#0a1719";
  context.fill(whole);
  context.globalAlpha = 1;
  context.strokeStyle = context.fillStyle = colours.wallTop;
  context.lineWidth = 2 * pixel;
  context.stroke(whole);
  context.clip(whole);
  paintGround();
  fillWalls(context, terrain, snapshot.closedRings);

  const dots = (colour: string, points: readonly (readonly [number, number])[], size: number): void => {
    context.fillStyle = colour;
    context.beginPath();
    for (const [x, y] of points) context.rect(x - size / 2, y - size / 2, size, size);
    context.fill();
  };
  const hasFewFruit = snapshot.food.length <= FEW_FRUIT;
  const isCrowded = snakes.length > FEW_SNAKES;
  // At a phone's scale or in a crowd, many fruit would drown the snakes.
  if (hasFewFruit || !(onPhone || isCrowded))
    dots(colours.food, snapshot.food, Math.max(1, (hasFewFruit ? 3.5 : 1) * pixel));
  for (const { kind, cell } of snapshot.items) dots(PICKUP_ICONS[kind].colour, [cell], 3.5 * pixel);
  context.lineWidth = pixel;
  for (const portal of board.portals) {
    context.strokeStyle = portalColour(portal.label);
    context.beginPath();
    addCircle(context, ...toPoint(board, portal.cell), 3 * pixel);
    if (isOpen(board, portal, snapshot.closedRings)) context.stroke();
  }
  context.strokeStyle = colours.own;
  context.beginPath();
  context.rect(
    -projection.left / projection.cell - 0.5,
    -projection.top / projection.cell - 0.5,
    canvas.width / projection.cell,
    canvas.height / projection.cell,
  );
  context.stroke();
  const width = Math.max(1, (onPhone && !isCrowded ? 2 : 1.5) * pixel);
  for (const { snake, points } of snakes) {
    const standsOut = !isCrowded || isOwn(snake.id) || leaders.includes(snake.id) || isBoss(snake);
    context.globalAlpha = standsOut ? 1 : 0.3;
    dots(colourOf(snake), points, width * (isBoss(snake) ? 2 : 1));
    context.globalAlpha = 1;
    dots(colourOf(snake), points.slice(0, 1), 1.7 * width);
  }
  for (const { snake, points } of snakes) {
    if (!points[0] || !(isOwn(snake.id) || leaders.includes(snake.id))) continue;
    context.fillStyle = isOwn(snake.id) ? colours.own : LEADER_COLOUR;
    context.strokeStyle = colours.outline;
    context.beginPath();
    addCircle(context, ...points[0], (isOwn(snake.id) ? 4 : 3.2) * pixel);
    context.fill();
    context.stroke();
  }
  context.restore();
}
