// A replay as a file: a fixed prefix, then the contents, which are a JSON header and the log. The prefix tells a
// foreign, incomplete or damaged file before its contents are read. `read-file.ts` reads those.

import { ByteReader, ByteWriter } from "../protocol/deltas/bytes.ts";
import { byte, record, text } from "../protocol/deltas/codecs.ts";
import { type Params, Refusal } from "../refusal.ts";
import type { PresetId } from "../rules/presets.ts";
import type { Settings } from "../rules/settings.ts";
import { msg } from "../words.ts";
import { hashNumbers } from "./hash.ts";
import { MAX_LOG_BYTES, uint32 } from "./log.ts";
import { RULES_VERSION } from "./versions.ts";

/** Format 2 only adds kinds of entry to the log, so one reader reads both. */
const FORMAT_VERSION = 2;

/** A full log, the largest map, and space for names that are replaced by longer ones. */
export const MAX_REPLAY_BYTES = 2 * MAX_LOG_BYTES;

const MAGIC = Array.from("SNAKEPIT", (letter) => letter.charCodeAt(0));
const prefixFields = record({ format: byte, rules: byte, length: uint32, checksum: uint32 });
const PREFIX_BYTES = MAGIC.length + 10;

const checksumOf = (format: number, rules: number, contents: Uint8Array): number =>
  hashNumbers([format, rules, hashNumbers(contents)]);

export function refuseReplay(text: string, params?: Params): never {
  throw new Refusal("bad-replay", text, params);
}

export function refuseAsDamaged(fault: string): never {
  throw new Refusal(
    "bad-replay",
    msg("This replay is damaged or was edited."),
    {},
    `This replay is damaged or was edited: ${fault}.`,
  );
}

/** Needs only the size, so that a huge file can be refused without loading it. */
export function checkReplaySize(bytes: number): void {
  if (bytes > MAX_REPLAY_BYTES) {
    refuseReplay(msg("This file is too large to be a replay: none is over {size} MiB."), {
      size: MAX_REPLAY_BYTES / 2 ** 20,
    });
  }
}

export function addPrefix(contents: Uint8Array, rules = RULES_VERSION): Uint8Array {
  const writer = new ByteWriter();
  const checksum = checksumOf(FORMAT_VERSION, rules, contents);
  prefixFields.write(writer, { format: FORMAT_VERSION, rules, length: contents.length, checksum });
  const file = new Uint8Array(PREFIX_BYTES + contents.length);
  file.set([...MAGIC, ...writer.bytes()]);
  file.set(contents, PREFIX_BYTES);
  return file;
}

export function checkPrefix(file: Uint8Array): { rules: number; contents: Uint8Array } {
  checkReplaySize(file.length);
  if (MAGIC.some((code, index) => file[index] !== code))
    refuseReplay(msg("This file is not a Snakepit replay."));
  const cutShort = msg("This replay is incomplete. Download it again.");
  if (file.length < PREFIX_BYTES) refuseReplay(cutShort);

  const { format, rules, length, checksum } = prefixFields.read(new ByteReader(file.subarray(MAGIC.length)));
  if (format > FORMAT_VERSION || rules > RULES_VERSION) {
    refuseReplay(msg("This replay is from a newer Snakepit. Open it on a server that is up to date."));
  }
  const contents = file.subarray(PREFIX_BYTES);
  if (length > MAX_REPLAY_BYTES) refuseAsDamaged("it claims a length that no replay has");
  if (contents.length < length) refuseReplay(cutShort);
  if (contents.length > length) refuseAsDamaged("it is longer than it says");
  if (checksum !== checksumOf(format, rules, contents)) refuseAsDamaged("its checksum is wrong");
  if (format === 0 || rules === 0) refuseAsDamaged("it has no version");
  return { rules, contents };
}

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
  return addPrefix(contents.bytes());
}
