// What a game adds to the board. Its painter is fetched apart from the first load.
import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import type { Point } from "../../shared/rules/geometry.ts";
import { modeArtOf } from "../games/index.ts";
import type { GroundMark } from "../games/mode-text.ts";
import { modeTextOf } from "../games/text.ts";
import type { ModeArt, ModePainter, ModeScene } from "./mode-art.tsx";
import type { Picture } from "./picture.ts";
import { forgetSprites, type RenderContext } from "./render-context.ts";
import { paintRetroMarks } from "./retro.ts";

const fetches = new Map<ModeArt, Promise<void>>();
/** Those that have come. */
const painters = new Map<ModeArt, () => ModePainter>();

/** Each game's painter is asked for once. When it has come, every canvas is painted again. */
export function fetchPainter(art: ModeArt | undefined): Promise<void> | undefined {
  if (!art?.loadPainter || fetches.has(art)) return art && fetches.get(art);
  const fetching = art.loadPainter().then(
    (create) => {
      painters.set(art, create);
      forgetSprites();
    },
    // The game's characters go on showing its ground.
    () => {},
  );
  fetches.set(art, fetching);
  return fetching;
}

/** One canvas's painter for the game that it shows. */
export class ModeLayers {
  #art: ModeArt | undefined;
  #painter: ModePainter | undefined;
  #scene!: ModeScene;
  #marks: { snapshot?: Snapshot; list: GroundMark[] } = { list: [] };

  /** Comes first in every frame. */
  show(picture: Picture): void {
    const art = modeArtOf(picture.settings);
    if (art !== this.#art) this.#painter = undefined;
    this.#art = art;
    fetchPainter(art);
    this.#painter ??= art && painters.get(art)?.();
    const { unturned = picture, place = (point: Point) => point } = picture;
    this.#scene = { ...unturned, place };
  }

  /** The canvas must be set to cells, and is left as it was. */
  paint(layer: keyof ModePainter, render: RenderContext): void {
    const [painter, scene] = [this.#painter, this.#scene];
    if (layer === "ground" && (render.retro || !painter)) {
      paintRetroMarks(render, this.#groundMarks(), scene.place);
      return;
    }
    if (!painter?.[layer] || (layer === "floor" && render.retro)) return;
    const { context } = render;
    const [[x, y], across, down] = [scene.place([0, 0]), scene.place([1, 0]), scene.place([0, 1])];
    context.save();
    context.transform(across[0] - x, across[1] - y, down[0] - x, down[1] - y, x, y);
    painter[layer](render, scene);
    context.restore();
  }

  #groundMarks(): GroundMark[] {
    const { view, settings, own } = this.#scene;
    const { snapshot } = view;
    if (snapshot !== this.#marks.snapshot)
      this.#marks = { snapshot, list: modeTextOf(settings)?.ground?.(snapshot, [...own.keys()]) ?? [] };
    return this.#marks.list;
  }
}
