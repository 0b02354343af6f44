import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { PRESETS, type PresetId } from "../../../shared/rules/presets.ts";
import { applyOverrides, resolveSettings } from "../../../shared/rules/resolve-settings.ts";

/** The map that follows a room into its next game: one that the host picked, if that game fits on it. */
export function keptMap(
  { preset, settings }: Pick<RoomInfo, "preset" | "settings">,
  next: PresetId,
): string | undefined {
  const { map, width, height } = settings;
  // A game's own map is still its own when the host has resized the board.
  if (map === null || map === applyOverrides(PRESETS[preset].settings, { width, height }).map)
    return undefined;
  try {
    resolveSettings(PRESETS[next].settings, { map });
    return map;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
