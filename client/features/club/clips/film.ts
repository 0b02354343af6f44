// Paints a stretch of a replay frame by frame, over its caption.
import type { Replay } from "../../../../shared/replay/file-format.ts";
import { grownTo } from "../../../../shared/rules/crowd.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { createTerrain } from "../../../../shared/rules/terrain.ts";
import type { Projection } from "../../../board/camera.ts";
import { Painter } from "../../../board/painter.ts";
import { BOARD_FONT, type ThemeName } from "../../../board/palette.ts";
import { shownName } from "../../../words/names.ts";
import { t } from "../../../words/t.ts";
import { frame } from "./framing.ts";
import type { Stretch } from "./stretch.ts";

/** A GIF counts time in hundredths of a second. */
export const FRAME_MS = 40;
/** With more snakes than this, only the names of those in the climax may cover the play. */
const ALL_NAMED = 3;
const CAPTION = { height: 34, margin: 12, size: 17, paper: "#0a1618", ink: "#edf6f1", brand: "#a4e85c" };

export interface Film {
  frames: number;
  /** Paints every `step`th frame in turn, and yields it with its number. */
  play(step: number): Generator<[index: number, image: ImageData]>;
}

function contextOf(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // With an alpha channel, text has no coloured fringes, which would use up the palette.
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

function paintCaption(context: CanvasRenderingContext2D, text: string): void {
  const { width, height } = context.canvas;
  const { margin, size } = CAPTION;
  const middle = height - CAPTION.height / 2;
  context.fillStyle = CAPTION.paper;
  context.fillRect(0, 0, width, height);
  Object.assign(context, { font: `700 ${size}px ${BOARD_FONT}`, textBaseline: "middle" });
  const brandAt = width - margin - context.measureText("Snakepit").width;
  context.fillStyle = CAPTION.brand;
  context.fillText("Snakepit", brandAt, middle);
  context.fillStyle = CAPTION.ink;
  context.fillText(text, margin, middle, brandAt - 2 * margin);
}

export function filmOf(
  { settings, preset }: Replay,
  stretch: Stretch,
  theme: ThemeName,
  scale: number,
): Film {
  const { fromMs, toMs, peakMs, star } = stretch;
  const frames = Math.max(1, Math.round((toMs - fromMs) / FRAME_MS));
  const times = Array.from({ length: frames }, (_, index) => fromMs + index * FRAME_MS);
  const terrain = createTerrain(grownTo(settings, stretch.viewAt(fromMs).snapshot));
  const peak = Math.min(frames - 1, Math.floor((peakMs - fromMs) / FRAME_MS));
  const { width, height, projections } = frame(terrain, times.map(stretch.headAt), peak, scale);
  const [board, whole] = [contextOf(width, height), contextOf(width, height + CAPTION.height)];
  const game = t(PRESETS[preset].name);
  paintCaption(whole, star ? `${game} · ${shownName(star.name)}` : game);
  const own = new Map(star && [[star.id, star.name]]);
  const { snakes } = stretch.viewAt(peakMs).snapshot;
  const named = snakes.length <= ALL_NAMED ? snakes.map(({ id }) => id) : [...own.keys(), ...stretch.foilIds];
  const scene = { settings, preset, terrain, own, named, emoji: new Map(), past: true };

  return {
    frames,
    *play(step) {
      const painter = new Painter(board);
      for (let index = 0; index < frames; index += step) {
        const [now, shot] = [times[index] as number, projections[index] as Projection];
        painter.paint(
          { ...scene, view: stretch.viewAt(now) },
          { theme, ratio: shot.ratio, now, still: false, shot },
        );
        whole.drawImage(board.canvas, 0, 0);
        yield [index, whole.getImageData(0, 0, width, whole.canvas.height)];
      }
    },
  };
}
