import { ByteReader } from "../protocol/deltas/bytes.ts";
import { text } from "../protocol/deltas/codecs.ts";
import { checkPrefix, type Replay } from "./file-format.ts";
import { upgradeSettings } from "./versions.ts";

/** Reads a replay that the page's own server has just written, without Zod. Any other file needs `readReplay`. */
export function readOwnReplay(file: Uint8Array): Replay {
  const { rules, contents } = checkPrefix(file);
  const reader = new ByteReader(contents);
  const header = JSON.parse(text.read(reader));
  const log = contents.subarray(contents.length - reader.remaining);
  return { ...header, settings: upgradeSettings(header.settings, rules), log };
}
