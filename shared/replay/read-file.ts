// Reading a replay file, which may come from anywhere.
import { z } from "zod";
import { ByteReader, DamagedFrame } from "../protocol/deltas/bytes.ts";
import { text } from "../protocol/deltas/codecs.ts";
import { Refusal } from "../refusal.ts";
import { formatMap } from "../rules/game-map.ts";
import { parseMap } from "../rules/map-text.ts";
import { PRESET_IDS } from "../rules/presets.ts";
import { settingsSchema } from "../rules/settings.ts";
import { checkPrefix, type Replay, refuseAsDamaged, writeReplay } from "./file-format.ts";
import { type Entry, MAX_LABEL_UNITS, MAX_UNHASHED_STEPS, readLog, writeLog } from "./log.ts";
import { upgradeSettings } from "./versions.ts";

const LAST_DATE_MS = 8.64e15;

const headerSchema = z.object({
  preset: z.enum(PRESET_IDS),
  seed: z.int(),
  endedAt: z.number().min(0).max(LAST_DATE_MS),
  settings: z.record(z.string(), z.unknown()),
});

function readHeader(reader: ByteReader, rulesVersion: number): Omit<Replay, "log"> {
  const header = headerSchema.parse(JSON.parse(text.read(reader)));
  const settings = settingsSchema.parse(upgradeSettings(header.settings, rulesVersion));
  if (settings.map !== null) settings.map = formatMap(parseMap(settings.map));
  return { ...header, settings };
}

/** What can be checked without playing. */
function checkLog(log: Uint8Array, hasHashes: boolean): void {
  let unhashed = 0;
  for (const entry of readLog(log)) {
    if (entry.type === "hash") unhashed = 0;
    if (entry.type === "step" || entry.type === "round" || entry.type === "deal") unhashed++;
    if (hasHashes && unhashed > MAX_UNHASHED_STEPS)
      refuseAsDamaged("it claims more play than it has hashes for");
    const label = entry.type === "join" ? entry.entrant.id : entry.type === "badge" ? entry.badge.name : "";
    if (label.length > MAX_LABEL_UNITS) refuseAsDamaged("a name is too long");
  }
}

function orRefuse<T>(fault: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal && error.code === "bad-replay") throw error;
    const expected = [Refusal, DamagedFrame, SyntaxError, z.ZodError].some((kind) => error instanceof kind);
    if (expected) refuseAsDamaged(fault);
    throw error;
  }
}

/**
 * The replay under today's rules, or a refusal with the reason. Its hashes are checked as it plays. Turn `hasHashes`
 * off for a file that the server stores without them.
 */
export function readReplay(file: Uint8Array, { hasHashes = true } = {}): Replay {
  const { rules, contents } = checkPrefix(file);
  const reader = new ByteReader(contents);
  const header = orRefuse("its settings are not valid", () => readHeader(reader, rules));
  const log = contents.subarray(contents.length - reader.remaining);
  orRefuse("its log cannot be read", () => checkLog(log, hasHashes));
  return { ...header, log };
}

function hasNameToChange(log: Uint8Array, rename: (name: string) => string): boolean {
  for (const entry of readLog(log))
    if (entry.type === "badge" && rename(entry.badge.name) !== entry.badge.name) return true;
  return false;
}

/** No hash covers a name, so the log plays as before. It is `null` if no name changes. */
export function renameInLog(log: Uint8Array, rename: (name: string) => string): Uint8Array | null {
  if (!hasNameToChange(log, rename)) return null;
  const entries = Array.from(
    readLog(log),
    (entry): Entry =>
      entry.type === "badge"
        ? { ...entry, badge: { ...entry.badge, name: rename(entry.badge.name) } }
        : entry,
  );
  return writeLog(entries);
}

export function renameInReplay(file: Uint8Array, rename: (name: string) => string): Uint8Array {
  const replay = readReplay(file);
  const log = renameInLog(replay.log, rename);
  return log ? writeReplay({ ...replay, log }) : file;
}
