// A room's shelf: games that its host keeps under a name, each with its map and rules.
import type { PresetId } from "../../rules/presets.ts";

export const SHELF_LIMITS = {
  games: 12,
  /** Of all its games' settings as JSON. Two of the largest maps fit. */
  characters: 96 * 1024,
  /** The same for the changes that are remembered of games which are not picked. The oldest go. */
  draftCharacters: 64 * 1024,
};

/** What the shelf adds to the description of a room. */
export interface ShelfInfo {
  /** No two have the same name. */
  shelf: { name: string; preset: PresetId }[];
  /** The game from the shelf that the room is set to, if it is one. */
  shelved: { name: string } | null;
  /** Whether the settings differ from those of that game, or else of the preset. */
  rulesChanged: boolean;
  /** The presets whose changed settings are remembered. */
  drafts: PresetId[];
}
