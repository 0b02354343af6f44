import { DELTA_FORMAT } from "../../shared/protocol/constants.ts";
import { DeltaEncoder } from "../../shared/protocol/deltas/encoder.ts";
import { type Scene, takeSnapshot } from "../../shared/protocol/snapshot.ts";

/** A room's latest tick in both streams' forms, each encoded once however many clients there are. */
export class Feed {
  readonly #encoder: DeltaEncoder;
  #scene: Scene;
  #json: string | null = null;
  delta: Uint8Array = new Uint8Array();
  #deltaFormat = DELTA_FORMAT;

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

  /** From the next tick on, deltas are in the newest format that all of these can read. */
  suit(readers: readonly ({ deltaFormat: number | null } | null)[]): void {
    this.#deltaFormat = Math.min(DELTA_FORMAT, ...readers.flatMap((reader) => reader?.deltaFormat ?? []));
  }

  advance(scene: Scene): void {
    this.#scene = scene;
    this.#json = null;
    this.delta = this.#encoder.encode(scene, this.#deltaFormat);
  }
}
