// The picture is turned rather than the canvas, so that words, fruit and shading are painted upright as ever.
import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import { type Cell, type Point, rotate, toCell, toPoint } from "../../shared/rules/geometry.ts";
import type { Terrain } from "../../shared/rules/terrain.ts";
import type { Picture } from "./picture.ts";

/** The painter notices a new terrain or tick by identity, so each is turned only once. */
const turnedCopies = new WeakMap<object, object>();

function once<T extends object>(original: T, turn: () => T): T {
  if (!turnedCopies.has(original)) turnedCopies.set(original, turn());
  return turnedCopies.get(original) as T;
}

/** The same picture, a quarter turn to the left. Only what the painter reads is turned. */
export function turnPicture(picture: Picture): Picture {
  const { view, terrain, crash, route } = picture;
  const { snapshot } = view;
  const size = { width: terrain.height, height: terrain.width };
  const turn = ([x, y]: Point): Point => [y, terrain.width - 1 - x];
  const turnCell = (cell: Cell): Cell => toCell(size, turn(toPoint(terrain, cell)));

  const turnTerrain = (): Terrain => {
    const ground = terrain.ground.slice();
    terrain.ground.forEach((kind, cell) => {
      ground[turnCell(cell)] = kind;
    });
    const portals = terrain.portals.map(({ cell, twin, label }) => ({
      cell: turnCell(cell),
      twin: turnCell(twin),
      label,
    }));
    return { ...terrain, ...size, ground, portals };
  };
  const turnSnapshot = (): Snapshot => ({
    ...snapshot,
    ...size,
    food: snapshot.food.map(turn),
    items: snapshot.items.map((item) => ({ ...item, cell: turn(item.cell) })),
    snakes: snapshot.snakes.map((snake) => ({ ...snake, body: snake.body.map(turn) })),
    events: snapshot.events.map((event) => ({ ...event, cell: turn(event.cell) })),
  });
  const snakes = view.snakes.map((drawn) => ({
    ...drawn,
    points: drawn.points.map(turn),
    facing: drawn.facing && rotate(drawn.facing, -1),
  }));
  return {
    ...picture,
    terrain: once(terrain, turnTerrain),
    view: { ...view, snapshot: once(snapshot, turnSnapshot), snakes },
    crash: crash && turn(crash),
    route: route?.map(turn),
    place: turn,
    unturned: picture,
  };
}
