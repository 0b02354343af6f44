import { DeltaEncoder } from "../../shared/protocol/deltas/encoder.ts";
import { type Scene, takeSnapshot } from "../../shared/protocol/snapshot.ts";

/** A room's latest tick in both streams' forms, each encoded once however many clients there are. */
export class Feed {
  readonly #encoder: DeltaEncoder;
  #scene: Scene;
  #json: string | null = null;
  delta: Uint8Array = new Uint8Array();

  constructor(lobby: Scene) {
    this.#scene = lobby;
    this.#encoder = new DeltaEncoder(lobby);
  }

  get scene(): Scene {
    return this.#scene;
  }

  /** Made on demand, which is safe because a game changes only inside a tick. */
  get json(): string {
    this.#json ??= JSON.stringify(takeSnapshot(this.#scene));
    return this.#json;
  }

  advance(scene: Scene): void {
    this.#scene = scene;
    this.#json = null;
    this.delta = this.#encoder.encode(scene);
  }
}
