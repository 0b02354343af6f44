// A room as it is stored. These shapes are a released format: a change needs a migration in store/.
import type { FeatureInfo, Features, RoomInfo } from "../../shared/protocol/server-messages.ts";
import { RULES_VERSION, upgradeSettings } from "../../shared/replay/versions.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import type { StoredMatch } from "./match/checkpoint.ts";
import { describeLineUp } from "./match/lineup.ts";
import { type Terms, UNRANKED } from "./match/spec.ts";
import type { SavedMembers } from "./members/members.ts";
import type { LineUpChoices, Setup } from "./setup.ts";

/** A room's description, without the parts that depend on which server has it open. */
export type RoomState = Omit<
  RoomInfo,
  | "url"
  | "socketUrl"
  | keyof Features
  | keyof FeatureInfo
  | "startsInMs"
  | "heldBy"
  | "pickerId"
  | "fastForward"
> &
  Partial<FeatureInfo>;

export interface SavedRoom extends SavedMembers {
  /** Other nodes also answer from this when they are asked about the room. */
  info: RoomState;
  /** The version of the rules that its settings were written for. */
  rules: number;
  /** Whose each row of the standings is, by the row's id. */
  identities: Record<string, string>;
  choices: LineUpChoices;
  tick: number;
  pauseAsked: boolean;
  /** Whatever the room's director saved. */
  director?: unknown;
  /** Whatever the features' hooks saved. */
  kept?: Record<string, unknown>;
}

/** A room to open, and the match that was running in it. */
export interface StoredRoom {
  room: SavedRoom;
  running: StoredMatch | null;
}

export function newRoom(
  code: string,
  { choices, ...setup }: Setup,
  hostHash: string,
  { ranked, pausesAllowed }: Terms = UNRANKED,
): SavedRoom {
  return {
    info: {
      code,
      ...setup,
      ranked,
      pausesAllowed,
      phase: "lobby",
      players: [],
      spectators: [],
      queue: [],
      kicked: [],
      lineUp: describeLineUp(setup.settings, []),
      standings: [],
      pauses: 0,
      assisted: [],
      lastMatch: null,
    },
    choices,
    rules: RULES_VERSION,
    hostHash,
    arrivals: 0,
    seats: [],
    identities: {},
    tick: 0,
    pauseAsked: false,
  };
}

export function setupOf({ info, choices }: SavedRoom): Setup {
  const { name, listed, wasListed, locked, attended, preset, settings, challenge, firstGame } = info;
  return { name, listed, wasListed, locked, attended, preset, settings, challenge, firstGame, choices };
}

const NO_RESULTS = { board: null, results: [] };

/** Reads a stored room, with its settings upgraded so that they play the same under today's rules. */
export function parseRoom(json: string): SavedRoom {
  const room: SavedRoom = JSON.parse(json);
  const settings = upgradeSettings(room.info.settings, room.rules) as Settings;
  const { players, spectators, lastMatch, standings } = room.info;
  // What older releases did not store.
  const defaults = {
    attended: false,
    wasListed: room.info.listed,
    pauses: 0,
    assisted: [],
    kicked: [],
    challenge: null,
    firstGame: false,
    ranked: false,
    pausesAllowed: 0,
    queue: spectators.filter(({ waiting }) => waiting).map(({ id }) => id),
    lineUp: describeLineUp(settings, players),
  };
  const info = {
    ...defaults,
    ...room.info,
    settings,
    standings: standings.map((row) => ({ ...row, points: row.points ?? 0 })),
    lastMatch: lastMatch && { ...NO_RESULTS, ...lastMatch },
  };
  return { ...room, choices: room.choices ?? {}, rules: RULES_VERSION, info };
}
