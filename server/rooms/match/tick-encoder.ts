import { DELTA_FORMAT } from "../../../shared/protocol/constants.ts";
import { DeltaEncoder } from "../../../shared/protocol/deltas/encoder.ts";
import { oldestFormatFor } from "../../../shared/protocol/deltas/format.ts";
import { type Scene, takeSnapshot } from "../../../shared/protocol/scene.ts";

/** A room's latest tick in the forms that its clients read. */
export interface EncodedTick {
  readonly scene: Scene;
  /** What changed since the tick before. */
  readonly delta: Uint8Array;
  /** A client whose format is older than this cannot read the delta, and gets the whole snapshot. */
  readonly oldestFormat: number;
  /** The whole snapshot. */
  readonly json: string;
}

/** Encodes each tick once, however many clients the room has. */
export class TickEncoder implements EncodedTick {
  readonly #encoder: DeltaEncoder;
  #scene: Scene;
  #delta: Uint8Array = new Uint8Array();
  #json: string | null = null;
  #deltaFormat = DELTA_FORMAT;
  #sceneFormat: number;
  #oldestFormat = 1;

  constructor(lobby: Scene) {
    this.#scene = lobby;
    this.#encoder = new DeltaEncoder(lobby);
    this.#sceneFormat = oldestFormatFor(lobby);
  }

  get scene(): Scene {
    return this.#scene;
  }

  get delta(): Uint8Array {
    return this.#delta;
  }

  get oldestFormat(): number {
    return this.#oldestFormat;
  }

  /** Made on demand, which is safe because a game changes only inside a tick. */
  get json(): string {
    this.#json ??= JSON.stringify(takeSnapshot(this.#scene));
    return this.#json;
  }

  /** Takes the newest format that each client reads. Later deltas are in one that all of them do, if the game allows. */
  limitFormat(formats: readonly number[]): void {
    this.#deltaFormat = Math.min(DELTA_FORMAT, ...formats);
  }

  /** Changes the whole snapshot only. Those who follow by deltas learn of it at the next tick. */
  replaceBadges(badges: Scene["badges"]): void {
    this.#scene = { ...this.#scene, badges };
    this.#json = null;
  }

  advance(scene: Scene): void {
    this.#scene = scene;
    this.#json = null;
    // A delta leads from one scene to the next, so its format must express both.
    const formatBefore = this.#sceneFormat;
    this.#sceneFormat = oldestFormatFor(scene);
    this.#oldestFormat = Math.max(formatBefore, this.#sceneFormat);
    this.#delta = this.#encoder.encode(scene, Math.max(this.#deltaFormat, this.#oldestFormat));
  }
}
