// A game with its map and rules as a file, for another room or server. docs/club.md describes the format.
import { z } from "zod";
import { type Params, Refusal } from "../../refusal.ts";
import { RULES_VERSION, upgradeSettings } from "../../replay/versions.ts";
import { PRESET_IDS, PRESETS, type PresetId } from "../../rules/presets.ts";
import { resolveSettings } from "../../rules/resolve-settings.ts";
import { type Settings, settingsOverridesSchema } from "../../rules/settings.ts";
import { msg } from "../../words.ts";

const FORMAT = "snakepit-game";
const VERSION = 1;

/** The largest map fits this even in UTF-16, and with a deep indent. */
export const MAX_GAME_FILE_BYTES = 256 * 1024;

export interface GameFile {
  name: string;
  preset: PresetId;
  settings: Settings;
}

const NOT_A_GAME = msg(
  "This is not a saved Snakepit game. A map opens in the map editor, and a replay on its own page.",
);

const formatSchema = z.object({ format: z.literal(FORMAT) });
const versionsSchema = z.object({ version: z.int().min(1), rules: z.int().min(1) });
const gameSchema = z.strictObject({
  ...formatSchema.shape,
  ...versionsSchema.shape,
  name: z.string().trim().min(1).max(1000),
  preset: z.enum(PRESET_IDS),
  map: z.array(z.string()).nullable(),
  settings: z.record(z.string(), z.unknown()),
});

export function writeGameFile({ name, preset, settings: { map, ...settings } }: GameFile): string {
  const file = {
    format: FORMAT,
    version: VERSION,
    rules: RULES_VERSION,
    name,
    preset,
    map: map?.split("\n") ?? null,
    settings: { ...settings, helpingHands: [] },
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

function refuse(text: string, params?: Params): never {
  throw new Refusal("bad-settings", text, params);
}

function parse<T>(schema: z.ZodType<T>, value: unknown): T {
  const { data, error } = schema.safeParse(value);
  const [issue] = error?.issues ?? [];
  if (!issue) return data as T;
  if (issue.code === "unrecognized_keys")
    refuse(msg('The file has "{field}", which this server does not know.'), {
      field: String(issue.keys[0]).slice(0, 40),
    });
  return refuse(msg('In the file, "{field}" is missing or wrong: {cause}'), {
    field: issue.path.join("."),
    cause: issue.message,
  });
}

function parseJson(text: string): unknown {
  if (text.trim() === "") refuse(msg("This file is empty."));
  if (!text.includes(FORMAT)) refuse(NOT_A_GAME);
  if (text.includes("\uFFFD")) refuse(msg("Some letters in this file cannot be read. Save it as UTF-8."));
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    return refuse(msg("This file is damaged or cut short: {cause}"), { cause: (error as Error).message });
  }
}

/** A playable game under today's rules, or a refusal that names the cause. A setting that is left out is the preset's. */
export function readGameFile(text: string): GameFile {
  const json = parseJson(text);
  if (!formatSchema.safeParse(json).success) refuse(NOT_A_GAME);
  // A newer file may differ in any field, so its version is the cause worth naming.
  const { version, rules } = parse(versionsSchema, json);
  if (version > VERSION || rules > RULES_VERSION)
    refuse(msg("This game was saved by a newer Snakepit. Update this server to open it."));
  const { name, preset, map, settings } = parse(gameSchema, json);
  const upgraded = upgradeSettings({ map: map?.join("\n") ?? null, ...settings }, rules);
  const overrides = parse(settingsOverridesSchema, upgraded);
  return { name, preset, settings: resolveSettings(PRESETS[preset].settings, overrides) };
}
