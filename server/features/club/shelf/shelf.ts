// One room's shelf, and what its host has changed in each game. It knows of no room.
import { SHELF_LIMITS } from "../../../../shared/features/club/shelf.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { RULES_VERSION, upgradeSettings } from "../../../../shared/replay/versions.ts";
import { PRESETS, type PresetId } from "../../../../shared/rules/presets.ts";
import type { Settings } from "../../../../shared/rules/settings.ts";
import { msg } from "../../../../shared/words.ts";
import { changesFrom, type GameSetup, isLineUpSetting } from "../../../rooms/setup.ts";

export interface ShelvedGame extends GameSetup {
  id: number;
  /** As it was typed. */
  name: string;
}

/** What a host picks in the lobby: a preset, or a shelved game by its id. */
export type Tile = PresetId | number;

/** Part of a stored room, and so of a released format. */
export interface Shelf {
  games: ShelvedGame[];
  /** The id of the game that the room is set to, if it is from the shelf. */
  picked: number | null;
  /** The settings that a tile had when the host last changed it. The latest comes last. */
  drafts: { tile: Tile; settings: Settings }[];
  /** The version of the rules that all these settings were written for. */
  rules: number;
}

export const emptyShelf = (): Shelf => ({ games: [], picked: null, drafts: [], rules: RULES_VERSION });

/** A stored shelf, whose games play the same under today's rules. */
export function upgradeShelf({ games, picked, drafts, rules }: Shelf): Shelf {
  const upgrade = <T extends { settings: Settings }>(each: T): T => ({
    ...each,
    settings: upgradeSettings(each.settings, rules) as Settings,
  });
  return { games: games.map(upgrade), picked, drafts: drafts.map(upgrade), rules: RULES_VERSION };
}

const sizeOf = (list: readonly { settings: Settings }[]): number =>
  list.reduce((sum, { settings }) => sum + JSON.stringify(settings).length, 0);

export const pickedGame = ({ games, picked }: Shelf): ShelvedGame | undefined =>
  games.find(({ id }) => id === picked);

export const draftOf = ({ drafts }: Shelf, tile: Tile): Settings | undefined =>
  drafts.find((draft) => draft.tile === tile)?.settings;

/** Who plays is part of a shelved game. It is no part of a preset, since it follows the room from one to the next. */
export function isChanged(shelf: Shelf, { preset, settings }: GameSetup): boolean {
  const game = pickedGame(shelf);
  const changed = Object.keys(changesFrom((game ?? PRESETS[preset]).settings, settings));
  return changed.some((name) => game || !isLineUpSetting(name));
}

export function forgetDraft(shelf: Shelf, tile: Tile): void {
  shelf.drafts = shelf.drafts.filter((draft) => draft.tile !== tile);
}

/** Remembers the room's present settings for the tile that is picked. */
export function noteDraft(shelf: Shelf, present: GameSetup): void {
  const tile = shelf.picked ?? present.preset;
  forgetDraft(shelf, tile);
  if (isChanged(shelf, present)) shelf.drafts.push({ tile, settings: present.settings });
  while (sizeOf(shelf.drafts) > SHELF_LIMITS.draftCharacters) shelf.drafts.shift();
}

/** Adds a game, or puts it in the place of `replaced`. Returns its id. */
export function put(shelf: Shelf, game: Omit<ShelvedGame, "id">, replaced?: ShelvedGame): number {
  const id = replaced?.id ?? Math.max(0, ...shelf.games.map((each) => each.id)) + 1;
  // A helping hand is for one person on one evening.
  const kept = { ...game, id, settings: { ...game.settings, helpingHands: [] } };
  const games = replaced
    ? shelf.games.map((each) => (each === replaced ? kept : each))
    : [...shelf.games, kept];
  if (games.length > SHELF_LIMITS.games)
    throw new Refusal("not-allowed", msg("A shelf holds {most} games. Remove one first."), {
      most: SHELF_LIMITS.games,
    });
  if (sizeOf(games) > SHELF_LIMITS.characters)
    throw new Refusal(
      "not-allowed",
      msg("The shelf has no space for this map. Remove a game with a large map first."),
    );
  shelf.games = games;
  forgetDraft(shelf, id);
  return id;
}

export function remove(shelf: Shelf, { id }: ShelvedGame): void {
  shelf.games = shelf.games.filter((game) => game.id !== id);
  forgetDraft(shelf, id);
  if (shelf.picked === id) shelf.picked = null;
}
