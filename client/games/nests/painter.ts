// The board of Nests, layer by layer. It is fetched apart from the first load.
import type { ModePainter, ModeScene } from "../../board/mode-art.tsx";
import { drawInPixels, type RenderContext } from "../../board/render-context.ts";
import { fillYard, paintHeath, paintNests, paintSigns } from "./ground.ts";
import { paintCollars, paintPins, paintSnakeMarks } from "./marks.ts";
import { Moments } from "./moments.ts";
import { centreOf } from "./places.ts";
import { nestsIn } from "./scene.ts";
import { EMBLEMS, INK, outlined } from "./sprites.ts";

/** Each yard with its team's symbol, which is white for your own. */
function paintMinimap({ context, projection }: RenderContext, scene: ModeScene): void {
  for (const shown of nestsIn(scene)) {
    const { nest, colour, isOwn } = shown;
    fillYard(context, shown, 0.35);
    const { x, y } = context.getTransform().transformPoint(new DOMPoint(...centreOf(nest)));
    context.save();
    context.setTransform(6 * projection.ratio, 0, 0, 6 * projection.ratio, x, y);
    outlined(context, new Path2D(EMBLEMS[nest.team]), isOwn ? "#ffffff" : colour, INK, 0.3);
    context.restore();
  }
}

export function createPainter(): ModePainter {
  const moments = new Moments();
  return {
    floor: paintHeath,
    ground(render, scene) {
      paintNests(render, scene);
      paintCollars(render, scene);
    },
    over(render, scene) {
      drawInPixels(render);
      if (render.retro) {
        // Here the signs lie over the snakes, which must show through.
        render.context.globalAlpha = 0.6;
        paintSigns(render, scene);
        render.context.globalAlpha = 1;
      }
      paintSnakeMarks(render, scene);
      moments.paint(render, scene);
      if (!scene.closeUp && !scene.past && !scene.backdrop) paintPins(render, scene);
    },
    minimap: paintMinimap,
  };
}
