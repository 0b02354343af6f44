import { DeltaEncoder } from "../../../shared/protocol/deltas/encoder.ts";
import { type Scene, takeSnapshot } from "../../../shared/protocol/scene.ts";

/** A room's latest tick in the forms that its clients read. */
export interface EncodedTick {
  readonly scene: Scene;
  /** What changed since the tick before. */
  readonly delta: Uint8Array;
  /** The whole snapshot. */
  readonly json: string;
}

/** Encodes each tick once, however many clients the room has. */
export class TickEncoder implements EncodedTick {
  readonly #encoder: DeltaEncoder;
  #scene: Scene;
  #delta: Uint8Array = new Uint8Array();
  #json: string | null = null;

  constructor(lobby: Scene) {
    this.#scene = lobby;
    this.#encoder = new DeltaEncoder(lobby);
  }

  get scene(): Scene {
    return this.#scene;
  }

  get delta(): Uint8Array {
    return this.#delta;
  }

  /** Made on demand, which is safe because a game changes only inside a tick. */
  get json(): string {
    this.#json ??= JSON.stringify(takeSnapshot(this.#scene));
    return this.#json;
  }

  /** Changes the whole snapshot only. Those who follow by deltas learn of it at the next tick. */
  replaceBadges(badges: Scene["badges"]): void {
    this.#scene = { ...this.#scene, badges };
    this.#json = null;
  }

  advance(scene: Scene): void {
    this.#scene = scene;
    this.#json = null;
    this.#delta = this.#encoder.encode(scene);
  }
}
