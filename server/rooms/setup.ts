import { isDeepStrictEqual } from "node:util";
import { isCooperative } from "../../shared/games/index.ts";
import type { MessageOf } from "../../shared/protocol/client-messages.ts";
import { MAX_ROOM_NAME_LETTERS } from "../../shared/protocol/constants.ts";
import type { RoomInfo } from "../../shared/protocol/server-messages.ts";
import { Refusal } from "../../shared/refusal.ts";
import { DEFAULT_PRESET, PRESETS } from "../../shared/rules/presets.ts";
import { resolveSettings } from "../../shared/rules/resolve-settings.ts";
import { MENDED, RANGES } from "../../shared/rules/setting-values.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import { cleanText } from "../lib/text.ts";

const LINE_UP_SETTINGS = [
  "maxPlayers",
  "bots",
  "botLevel",
  "characters",
  "evenTeams",
  "helpingHands",
] as const;

export const isLineUpSetting = (name: string): boolean => LINE_UP_SETTINGS.some((each) => each === name);

/** The settings about who plays that the host has set by hand. They can follow the room from game to game. */
export type LineUpChoices = Partial<Pick<Settings, (typeof LINE_UP_SETTINGS)[number]>>;

/** What a host decides about a room. */
export interface Setup
  extends Pick<
    RoomInfo,
    | "name"
    | "listed"
    | "wasListed"
    | "locked"
    | "attended"
    | "preset"
    | "settings"
    | "challenge"
    | "firstGame"
  > {
  choices: LineUpChoices;
}

export type GameSetup = Pick<Setup, "preset" | "settings">;

/** They belong to an evening or to an older release, and make no other game. */
const INCIDENTAL_SETTINGS = ["autoStart", "helpingHands", ...Object.keys(MENDED)];

/** The settings that make another game of `base`. */
export function changesFrom(base: Settings, settings: Settings): Partial<Settings> {
  if (base === settings) return {};
  const changes = Object.entries(settings).filter(
    ([name, value]) =>
      !isDeepStrictEqual(value, base[name as keyof Settings]) && !INCIDENTAL_SETTINGS.includes(name),
  );
  return Object.fromEntries(changes);
}

export const DEFAULT_SETUP: Setup = {
  name: "Snakepit",
  listed: false,
  wasListed: false,
  locked: false,
  attended: false,
  preset: DEFAULT_PRESET,
  settings: PRESETS[DEFAULT_PRESET].settings,
  challenge: null,
  firstGame: false,
  choices: {},
};

export type Change = Omit<MessageOf<"configure">, "type"> &
  Partial<Pick<Setup, "attended" | "challenge" | "firstGame">>;

/** The host's choices as far as a game's own rules allow. A game for two stays one, and teams are of one size. */
function fitChoices(game: Settings, { maxPlayers: wanted, bots, ...rest }: LineUpChoices): LineUpChoices {
  const step = game.teams ?? 1;
  const seats =
    Math.min(Math.ceil((wanted ?? game.maxPlayers) / step), Math.floor(RANGES.maxPlayers[1] / step)) * step;
  const maxPlayers = game.maxPlayers === 2 ? 2 : seats;
  // Computer snakes that were picked as rivals would be allies in a cooperative game.
  if (isCooperative(game)) return { maxPlayers, helpingHands: rest.helpingHands ?? [] };
  return { ...rest, maxPlayers, bots: Math.min(bots ?? game.bots, maxPlayers === 2 ? 1 : maxPlayers) };
}

function carryOver(game: Settings, choices: LineUpChoices, overrides: Partial<Settings> = {}): Settings {
  try {
    return resolveSettings(game, { ...fitChoices(game, choices), ...overrides });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // This game cannot have that many seats.
    return resolveSettings(game, {
      ...fitChoices(game, { ...choices, maxPlayers: undefined }),
      ...overrides,
    });
  }
}

/** Settings apply on top of the game that was `found` for the change, or else the named preset, or else the present ones. */
export function changeSetup(setup: Setup, change: Change, found?: GameSetup): Setup {
  const { preset = found?.preset, settings: overrides, keepLineUp = false } = change;
  const base = found?.settings ?? (preset ? PRESETS[preset].settings : setup.settings);
  const kept = change.preset && !keepLineUp ? {} : setup.choices;
  const chosen = LINE_UP_SETTINGS.flatMap((name) =>
    overrides?.[name] === undefined ? [] : [[name, overrides[name]]],
  );
  const plain = (): Settings => (overrides ? resolveSettings(base, overrides) : base);
  return {
    name: cleanText(change.name ?? "", MAX_ROOM_NAME_LETTERS) || setup.name,
    listed: change.listed ?? setup.listed,
    wasListed: setup.wasListed || change.listed === true,
    locked: change.locked ?? setup.locked,
    attended: change.attended ?? setup.attended,
    preset: preset ?? setup.preset,
    settings: preset && keepLineUp ? carryOver(base, kept, overrides) : plain(),
    challenge: change.challenge ?? setup.challenge,
    firstGame: change.firstGame ?? (setup.firstGame && !preset && !overrides),
    choices: { ...kept, ...Object.fromEntries(chosen) },
  };
}
