// Encodes one GIF, off the page's thread. It answers each order with the size so far, and the last with the file.
import { Gif } from "./gif.ts";

export type Order =
  | { type: "sample"; pixels: ArrayBuffer }
  | { type: "add"; pixels: ArrayBuffer; width: number; showForMs: number }
  | { type: "finish" };

const gif = new Gif();

addEventListener("message", ({ data: order }: MessageEvent<Order>) => {
  if (order.type === "sample") gif.sample(new Uint32Array(order.pixels));
  if (order.type === "add") gif.add(new Uint32Array(order.pixels), order.width, order.showForMs);
  postMessage(order.type === "finish" ? gif.finish() : gif.size);
});
