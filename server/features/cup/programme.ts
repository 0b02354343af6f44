// Which games a cup plays, for how long, and with what settings.

import {
  BREAK_MS,
  COUNTDOWN_MS,
  LONGEST_ROUND_MS,
  ROUNDS,
  SLOT_MS,
  TYPICAL_ROUND_MS,
} from "../../../shared/features/cup/timing.ts";
import { isCooperative, mostSeatsIn } from "../../../shared/games/index.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { fitToCrowd } from "../../../shared/rules/crowd.ts";
import { ringCount } from "../../../shared/rules/geometry.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { createRandom, shuffled } from "../../../shared/rules/random.ts";
import { applyOverrides, resolveSettings } from "../../../shared/rules/resolve-settings.ts";
import { RANGES } from "../../../shared/rules/setting-values.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { changesFrom, type GameSetup, type LineUpChoices } from "../../rooms/setup.ts";
import { CATALOGUE, plainRecipe, type Recipe } from "./catalogue.ts";

const BETWEEN_GAMES_MS = BREAK_MS.tableWithVote + BREAK_MS.card + COUNTDOWN_MS;
const TYPICAL_FINAL_MS = 45_000;
/** The final with its break, which has no vote. Each other game's break is counted as if it had one. */
const ENDING_MS = BREAK_MS.table + TYPICAL_FINAL_MS + BREAK_MS.card + COUNTDOWN_MS - BREAK_MS.tableWithVote;
const PLAY_MS = { least: 15_000, most: 240_000 };
/** The walls have closed this long before a round's time is up. */
const WALLS_DONE_EARLY_MS = 5000;
const OPTIONS = 3;

/** With the final. */
export const gamesIn = (durationMs: number): number => Math.max(2, Math.round(durationMs / SLOT_MS) + 1);

/** The first third of the games count once, the second one and a half times, and the last twice. */
export const weightOf = (index: number, games: number): number => 1 + Math.floor((3 * index) / games) / 2;

/** How long to play the game whose card comes next, so that the cup ends on time. `gamesLeft` is without the final. */
export function playTimeFor(leftMs: number, gamesLeft: number): number {
  const shareMs = (leftMs - ENDING_MS) / gamesLeft - BETWEEN_GAMES_MS;
  return Math.round(Math.min(PLAY_MS.most, Math.max(PLAY_MS.least, shareMs)) / 1000) * 1000;
}

/** The time that it takes to play this many games for `playMs` each, and then the final. */
export const timeToPlay = (games: number, playMs: number): number =>
  games * (playMs + BETWEEN_GAMES_MS) + ENDING_MS;

const isTimed = ({ preset, settings }: Recipe): boolean =>
  ({ ...PRESETS[preset].settings, ...settings }).lives === null;

/**
 * Three games to vote between: those that have waited longest, each of another preset than the rest and the last game.
 * Before the final, all three are played against the clock instead, so that they can make up for any drift.
 */
export function pickOptions(
  played: readonly Pick<Recipe, "title" | "preset">[],
  people: number,
  isLast: boolean,
  seed: number,
): Recipe[] {
  const lastPlayed = ({ title }: Recipe): number => played.findLastIndex((game) => game.title === title);
  const suitable = shuffled(createRandom(seed), CATALOGUE)
    .filter(({ people: [fewest, most] = [0, Infinity] }) => people >= fewest && people <= most)
    .filter((game) =>
      isLast ? isTimed(game) && game.title !== played.at(-1)?.title : game.preset !== played.at(-1)?.preset,
    )
    .sort((a, b) => lastPlayed(a) - lastPlayed(b));
  return suitable
    .filter((game) => isLast || game === suitable.find(({ preset }) => preset === game.preset))
    .slice(0, OPTIONS);
}

export interface Occasion {
  people: number;
  /** `null` for a game that lasts as long as its own settings say. */
  playMs: number | null;
  /** What the host has chosen about computer snakes and helping hands. */
  choices: LineUpChoices;
}

/** What makes any game fit a cup: a seat and space for everyone, computer snakes to fill in, and short rounds. */
function fitting(game: Settings, { people, playMs, choices }: Occasion): Partial<Settings> {
  const { lives, teams, winBy, bots } = game;
  const seats = mostSeatsIn(game);
  const forAll = {
    maxPlayers: seats - (seats % (teams ?? 1)),
    growsWithPlayers: true,
    autoStart: false,
    bots: Math.max(0, bots + 1 - Math.max(1, people)),
    botLevel: choices.botLevel ?? "easy",
    helpingHands: choices.helpingHands ?? [],
  } as const;
  if (lives === null || isCooperative(game)) return playMs === null ? forAll : { ...forAll, roundMs: playMs };
  if (winBy === "score") return { ...forAll, roundMs: LONGEST_ROUND_MS };
  const rounds =
    playMs === null
      ? ROUNDS.inList
      : Math.min(ROUNDS.most, Math.max(1, Math.round(playMs / TYPICAL_ROUND_MS)));
  const rings = ringCount(fitToCrowd({ ...game, ...forAll }, people + forAll.bots));
  const closingMs = LONGEST_ROUND_MS - WALLS_DONE_EARLY_MS - (game.wallsCloseAfterMs ?? 0);
  const wallsCloseEveryMs = Math.max(
    RANGES.wallsCloseEveryMs[0],
    Math.min(game.wallsCloseEveryMs, Math.round(closingMs / rings)),
  );
  return { ...forAll, roundMs: LONGEST_ROUND_MS, maxRounds: rounds, roundsToWin: rounds, wallsCloseEveryMs };
}

/** A game from the catalogue. Its own `bots` say how many snakes to fill it up to. */
export function settingsFor({ preset, settings }: Recipe, occasion: Occasion): Settings {
  const game = applyOverrides(PRESETS[preset].settings, settings);
  return resolveSettings(game, fitting(game, occasion));
}

/** A game from the shelf. It gets a seat for everyone if its board has the space, and an end if it has none. */
export function shelvedRecipe({ preset, settings, name }: GameSetup & { name: string }): Recipe {
  const base = PRESETS[preset].settings;
  const { maxPlayers: _, ...changes } = changesFrom(base, settings);
  if (settings.roundMs === null) delete changes.roundMs;
  if (settings.roundMs === null && (settings.lives === null || isCooperative(settings)))
    changes.roundMs = SLOT_MS;
  const recipe = { ...plainRecipe(preset, changes), shelved: { name } };
  try {
    resolveSettings(base, { ...fitting(settings, { people: 1, playMs: null, choices: {} }), ...changes });
    return recipe;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { ...recipe, settings: { ...changes, maxPlayers: settings.maxPlayers } };
  }
}

/** A game whose settings all stand, such as one from the host's list, even if that leaves no space for a crowd. */
export function exactSettingsFor({ preset, settings }: Recipe, occasion: Occasion): Settings {
  const base = PRESETS[preset].settings;
  const fitted = fitting(applyOverrides(base, settings), occasion);
  const ownRounds = settings.roundsToWin === undefined ? {} : { maxRounds: null };
  try {
    return resolveSettings(base, { ...fitted, ...ownRounds, ...settings });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return resolveSettings(base, { autoStart: false, ...settings });
  }
}
