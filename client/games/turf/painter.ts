// Turf's board: the land, the trails, and the way home.
import type { Point } from "../../../shared/rules/geometry.ts";
import { paintFruitPointers } from "../../board/fruit-pointers.ts";
import type { ModePainter, ModeScene } from "../../board/mode-art.tsx";
import { skinOf } from "../../board/palette.ts";
import { drawInCells, type RenderContext, spriteGeneration } from "../../board/render-context.ts";
import { paintRetroMarks } from "../../board/retro.ts";
import { TRAIL_GLYPH } from "./characters.ts";
import { HOUSE, paintLand, smallLandOf, type Territory, territoriesIn } from "./land.ts";
import { Moments } from "./moments.ts";
import { nearestOn } from "./outline.ts";
import { holdersIn, type Side, sideOf } from "./sides.ts";
import { foreseenTrail, lineOf, paintTrails } from "./trails.ts";

function paintHouse({ context }: RenderContext, [x, y]: Point, size: number): void {
  context.setTransform(size, 0, 0, size, x, y);
  context.fillStyle = "#10202a";
  context.fill(new Path2D(HOUSE));
}

/** A snake that is out gets a pointer to the nearest of its land, if that is out of sight. */
function paintWayHome(render: RenderContext, scene: ModeScene, territories: Map<Side, Territory>): void {
  const { view, own, place, settings } = scene;
  const { width, height } = view.snapshot;
  const holderAt = holdersIn(view.snapshot);
  for (const { snake, points } of view.snakes.filter(({ snake }) => own.has(snake.id))) {
    const head = points[0] as Point;
    if (holderAt(Math.round(head[0]), Math.round(head[1])) === sideOf(snake)) continue;
    const home = nearestOn(territories.get(sideOf(snake))?.loops ?? [], head, {
      width,
      height,
      edges: settings.edges,
    });
    if (home) paintFruitPointers(render, [place(home)], paintHouse);
  }
}

/** The retro theme's ground follows the snapshot, so this adds what lies between that and a player's own snake. */
function paintRetroForeseen(render: RenderContext, { view, own, place }: ModeScene): void {
  for (const drawn of view.snakes.filter(({ snake }) => own.has(snake.id))) {
    const isBare = ([x, y]: Point): boolean =>
      !drawn.points.some((point) => Math.round(point[0]) === x && Math.round(point[1]) === y);
    const cells = foreseenTrail(view.snapshot, drawn).slice(0, -1).filter(isBare);
    drawInCells(render);
    paintRetroMarks(render, [{ glyph: TRAIL_GLYPH, colour: render.colours.own, cells }], place);
  }
}

export function createPainter(): ModePainter {
  const moments = new Moments();
  let territories = new Map<Side, Territory>();
  let smallLand: HTMLCanvasElement | null = null;
  let madeFrom: unknown[] = [];

  /** Comes first in every layer. Borders are traced again only when the land, or a look, has changed. */
  function observe({ now }: RenderContext, scene: ModeScene): void {
    const { land, snakes } = scene.view.snapshot;
    const looks = snakes.map(({ id, team, colour, pattern }) => [
      id,
      team,
      colour,
      pattern,
      scene.own.has(id),
    ]);
    const key = [land, looks.join(), spriteGeneration()];
    if (key.some((part, index) => part !== madeFrom[index])) {
      territories = territoriesIn(scene);
      smallLand = null;
    }
    madeFrom = key;
    moments.observe(scene, now);
  }

  return {
    ground(render, scene) {
      observe(render, scene);
      const { width, height, closedRings } = scene.view.snapshot;
      if (closedRings > 0) {
        render.context.beginPath();
        render.context.rect(
          closedRings - 0.5,
          closedRings - 0.5,
          width - 2 * closedRings,
          height - 2 * closedRings,
        );
        render.context.clip();
      }
      paintLand(render, scene, territories.values());
      moments.paint(render, "under");
      paintTrails(render, scene);
    },
    over(render, scene) {
      if (render.retro) {
        observe(render, scene);
        paintRetroForeseen(render, scene);
        moments.paint(render, "under");
      }
      moments.paint(render, "over");
      if (!scene.closeUp && !scene.past && !scene.view.snapshot.outcome)
        paintWayHome(render, scene, territories);
    },
    minimap(render, { view }) {
      const { context } = render;
      smallLand ??= smallLandOf(view.snapshot, territories);
      context.drawImage(smallLand, -0.5, -0.5);
      for (const drawn of view.snakes) {
        context.fillStyle = skinOf(drawn.snake);
        for (const [x, y] of lineOf(view.snapshot, drawn)) context.fillRect(x - 0.5, y - 0.5, 1, 1);
      }
    },
  };
}
