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
/** With at most this many fruit, the minimap draws each one large. */
const FEW_FRUIT = 20;

/** A canvas with a side shorter than this is a phone's. Its minimap is small, faint, and clear of the thumbs. */
const PHONE_CANVAS_CSS = 500;
const LONGEST_CSS = { phone: 92, other: 200 };

/** The whole board in a corner, with a frame round the part in sight. */
export function paintMinimap(
  render: RenderContext,
  terrain: Terrain,
  { snapshot, snakes }: View,
  isOwn: (id: string) => boolean,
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
  context.globalAlpha = onPhone ? 0.6 : 0.85;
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
  // At a phone's scale, many fruit would drown the snakes.
  if (hasFewFruit || !onPhone)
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
  for (const {
    snake,
    points: [head],
  } of snakes)
    if (head && isOwn(snake.id)) addCircle(context, ...head, 4 * pixel);
  context.stroke();
  for (const { snake, points } of snakes)
    dots(colourOf(snake), points, Math.max(1, (onPhone ? 2 : 1.5) * pixel) * (isBoss(snake) ? 2 : 1));
  context.restore();
}
