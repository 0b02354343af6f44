// A replay as a file: a header in JSON and the log, inside an envelope. Apart from the reader, which loads Zod.
import { ByteWriter } from "../protocol/deltas/bytes.ts";
import { text } from "../protocol/deltas/codecs.ts";
import type { PresetId } from "../rules/presets.ts";
import type { Settings } from "../rules/settings.ts";
import { seal } from "./envelope.ts";

export interface Replay {
  preset: PresetId;
  settings: Settings;
  seed: number;
  /** Milliseconds since 1970. */
  endedAt: number;
  log: Uint8Array;
}

export function writeReplay({ preset, seed, endedAt, settings, log }: Replay): Uint8Array {
  const contents = new ByteWriter();
  text.write(contents, JSON.stringify({ preset, seed, endedAt, settings }));
  contents.append(log);
  return seal(contents.bytes());
}
