// The fields that the games add to a snapshot, and their bytes in a delta.
import type { ByteReader, ByteWriter } from "../protocol/deltas/bytes.ts";
import { type Codec, flag, itemAt, nullable } from "../protocol/deltas/codecs.ts";
import type { ModeLayers, ModeStatus } from "../protocol/snapshot.ts";
import type { Settings, Switch } from "../rules/settings.ts";
import type { Game } from "../rules/state.ts";
import { ALL_MODES } from "./index.ts";
import type { Layer, StatusField } from "./mode.ts";

interface Listed<Field> {
  name: string;
  setting: Switch;
  field: Field;
}

const listed = <Field>(setting: Switch, fields: Record<string, Field> = {}): Listed<Field>[] =>
  Object.entries(fields).map(([name, field]) => ({ name, setting, field }));

const STATUS = ALL_MODES.flatMap(({ setting, status }) => listed<StatusField>(setting, status));
const LAYERS = ALL_MODES.flatMap(({ setting, layers }) => listed<Layer>(setting, layers));

type Values = Record<string, unknown>;

/** It changes `status` in place, because a spread is slow and this runs in every tick. */
export function addModeStatus<Status extends Values>(status: Status, game: Game | null): Status & ModeStatus {
  const values: Values = status;
  for (const { name, setting, field } of STATUS)
    values[name] = game?.settings[setting] ? field.of(game) : null;
  return status as Status & ModeStatus;
}

/** The end of a delta's game patch. */
export const MODE_STATUS_CODECS = Object.fromEntries(
  STATUS.map(({ name, field }) => [name, nullable(field.codec)]),
) as {
  [Name in keyof ModeStatus]: Codec<ModeStatus[Name]>;
};

/** There is no game in the lobby. */
type Shown = { game: Game | null; settings: Settings };

function layerIn({ game, settings }: Shown, { setting, field }: Listed<Layer>): unknown {
  if (!(game?.settings ?? settings)[setting]) return undefined;
  return game ? field.of(game) : field.inLobby?.(settings);
}

export function modeLayers(scene: Shown): ModeLayers {
  const layers: Values = {};
  for (const layer of LAYERS) {
    const value = layerIn(scene, layer);
    if (value !== undefined) layers[layer.name] = value;
  }
  return layers;
}

/**
 * Ends a delta with each layer that has changed: its index, whether it is still there, and if so its own bytes.
 * `sent` holds the layers that clients have, and is brought up to date.
 */
export function writeLayers(writer: ByteWriter, sent: unknown[], scene: Shown): void {
  for (let index = 0; index < LAYERS.length; index++) {
    const layer = itemAt(LAYERS, index);
    const value = layerIn(scene, layer);
    if (value === sent[index]) continue;
    writer.byte(index);
    flag.write(writer, value !== undefined);
    if (value !== undefined) layer.field.write(writer, sent[index], value);
    sent[index] = value;
  }
}

/** Reads the rest of a delta into a new snapshot, which starts with the layers of the one before. */
export function readLayers(reader: ByteReader, snapshot: ModeLayers): void {
  const layers = snapshot as Values;
  while (reader.remaining > 0) {
    const { name, field } = itemAt(LAYERS, reader.byte());
    if (flag.read(reader)) layers[name] = field.read(reader, layers[name]);
    else delete layers[name];
  }
}
