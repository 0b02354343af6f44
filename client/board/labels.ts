// Short text on a rounded patch, kept as a sprite.
import type { Point } from "../../shared/rules/geometry.ts";
import type { Box } from "./region.ts";
import { createCache, createSprite, type RenderContext } from "./render-context.ts";

interface Label {
  text: string;
  font: string;
  cssSize: number;
  ink: string;
  paper: string;
}

const sprites = createCache<HTMLCanvasElement>();

export function spriteOf({ context, projection }: RenderContext, label: Label): HTMLCanvasElement {
  const size = Math.round(label.cssSize * projection.ratio);
  const font = `700 ${size}px ${label.font}`;
  return sprites(font + label.ink + label.paper + label.text, () => {
    context.font = font;
    const width = Math.ceil(Math.min(context.measureText(label.text).width, 11 * size) + size);
    const height = Math.ceil(size * 1.5);
    return createSprite(width, height, (tag) => {
      tag.fillStyle = label.paper;
      tag.roundRect(0, 0, width, height, height / 2);
      tag.fill();
      Object.assign(tag, { font, fillStyle: label.ink, textAlign: "center", textBaseline: "middle" });
      tag.fillText(label.text, width / 2, height * 0.54, width - size);
    });
  });
}

/** A box of this size, centred on a point in pixels, but never off the canvas. */
export function boxAround({ context }: RenderContext, [x, y]: Point, width: number, height: number): Box {
  const start = (centre: number, side: number, space: number): number =>
    Math.round(Math.max(0, Math.min(space - side, centre - side / 2)));
  return [start(x, width, context.canvas.width), start(y, height, context.canvas.height), width, height];
}

export function paintLabel(render: RenderContext, label: Label, centre: Point): void {
  const sprite = spriteOf(render, label);
  const box = boxAround(render, centre, sprite.width, sprite.height);
  render.context.drawImage(sprite, box[0], box[1]);
}
