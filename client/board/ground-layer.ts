import { createSprite, drawInPixels, type RenderContext, spriteGeneration } from "./render-context.ts";

/** Fills a canvas with the page's colour. */
export function paintBlank(context: CanvasRenderingContext2D): void {
  context.resetTransform();
  context.fillStyle = getComputedStyle(document.body).getPropertyValue("--page");
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
}

/** Keeps a copy of the ground, which is slow to paint and seldom changes. */
export class GroundLayer {
  #key: readonly unknown[] = [];
  #copy: HTMLCanvasElement | null = null;

  /** Covers the whole canvas. `key` lists all that `paint` depends on, apart from the canvas's size and the projection. */
  paint(render: RenderContext, key: readonly unknown[], paint: (render: RenderContext) => void): void {
    const { context, projection } = render;
    const { width, height } = context.canvas;
    const before = this.#key;
    this.#key = [spriteGeneration(), width, height, ...Object.values(projection), ...key];
    const paintAll = (target: CanvasRenderingContext2D): void => {
      target.save();
      paintBlank(target);
      paint({ ...render, context: target });
      target.restore();
    };

    if (this.#key.some((part, index) => part !== before[index])) {
      // While the camera moves, a copy would be used only once.
      this.#copy = null;
      paintAll(context);
    } else {
      this.#copy ??= createSprite(width, height, paintAll, { alpha: false });
      drawInPixels(render);
      context.drawImage(this.#copy, 0, 0);
    }
  }
}
