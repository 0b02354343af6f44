import { type Box, Region } from "./region.ts";
import { createSprite, drawInPixels, type RenderContext } from "./render-context.ts";

const TILE_CSS = 24;
/** With more boxes than this to wipe, one copy of the whole ground is cheaper. */
const MAX_BOXES = 250;

/** Fills a canvas with the page's colour. */
export function paintBlank(context: CanvasRenderingContext2D): void {
  context.resetTransform();
  context.fillStyle = getComputedStyle(document.body).getPropertyValue("--page");
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}

/** Keeps a copy of the ground, and starts each frame by copying it over whatever the last frame painted. */
export class GroundLayer {
  #key: readonly unknown[] = [];
  #copy: HTMLCanvasElement | null = null;
  #painted: Region | null = null;

  /**
   * Leaves only the ground on the canvas. `key` lists all that `paint` depends on, apart from the canvas's size and
   * the projection. Returns the region to which this frame must add everything else that it paints.
   */
  wipe(render: RenderContext, key: readonly unknown[], paint: (render: RenderContext) => void): Region {
    const { context, projection } = render;
    const { width, height } = context.canvas;
    const whole: Box = [0, 0, width, height];
    const before = this.#key;
    this.#key = [width, height, ...Object.values(projection), ...key];
    drawInPixels(render);
    const paintAll = (target: CanvasRenderingContext2D): void => {
      paintBlank(target);
      paint({ ...render, context: target });
    };

    if (this.#key.some((part, index) => part !== before[index])) {
      // While the camera moves, a copy would be used only once.
      this.#copy = null;
      paintAll(context);
    } else {
      this.#copy ??= createSprite(width, height, paintAll, { alpha: false });
      const boxes = this.#painted?.boxes() ?? [];
      for (const box of boxes.length > MAX_BOXES ? [whole] : boxes)
        context.drawImage(this.#copy, ...box, ...box);
    }
    this.#painted = new Region(context.canvas, Math.round(TILE_CSS * projection.ratio));
    return this.#painted;
  }
}
