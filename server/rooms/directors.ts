// Which director a room starts with: free play, unless a feature offers its own, as for a challenge.
import type { FeatureInfo } from "../../shared/protocol/server-messages.ts";
import { Refusal } from "../../shared/refusal.ts";
import { isRanked, MAX_RANKED_PAUSES } from "../../shared/rules/ranking.ts";
import { msg } from "../../shared/words.ts";
import { newRoomCode } from "../lib/secrets.ts";
import { changesGame, requirePlayer } from "./commands.ts";
import type { Command, Director, OpenRoom, RoomHooks, RoomServices } from "./interfaces.ts";
import { type Terms, UNRANKED } from "./match/spec.ts";
import type { Member } from "./members/member.ts";
import { newRoom, type SavedRoom } from "./saved.ts";
import { type Change, changeSetup, DEFAULT_SETUP, type Setup } from "./setup.ts";

/** The host picks the games. A match counts for its preset's board if it has that preset's own settings. */
export const FREE_PLAY: Director = {
  terms: ({ preset, settings }) =>
    isRanked(preset, settings)
      ? { ranked: true, board: { preset, tickMs: settings.tickMs }, pausesAllowed: MAX_RANKED_PAUSES }
      : UNRANKED,
};

/** The director that a room with this setup opens with. */
export function directorOf(hooks: readonly RoomHooks[], setup: Setup): Director {
  return hooks.flatMap(({ direct }) => direct?.(setup) ?? [])[0] ?? FREE_PLAY;
}

/** A new room as it would be stored, under a fresh code. */
export function draftRoom(
  { names, hooks }: Pick<RoomServices, "names" | "hooks">,
  request: Change,
  hostHash: string,
): SavedRoom {
  const setup = names.limitSetup(changeSetup(DEFAULT_SETUP, request), DEFAULT_SETUP);
  return newRoom(newRoomCode(), setup, hostHash, directorOf(hooks, setup).terms(setup));
}

/** What the features add to the description of a stored room. */
export function featureInfoOf(hooks: readonly RoomHooks[], stored: Partial<FeatureInfo>): FeatureInfo {
  return Object.assign({}, ...hooks.map(({ describe }) => describe?.(stored)));
}

const oneChallenge = (): Refusal =>
  new Refusal("not-allowed", msg("This room plays one challenge. Create a room for other games."));

/** Runs a room in which one player tries one set game again and again. */
export abstract class ChallengeDirector implements Director {
  readonly seats = 1;

  abstract terms(setup: Setup): Terms;

  handle(room: OpenRoom, member: Member, command: Command): boolean {
    if (changesGame(command)) throw oneChallenge();
    if (command.type !== "retry") return false;
    requirePlayer(member, "retry");
    room.returnToLobby();
    room.start({ isRetry: true });
    return true;
  }

  /** An attempt ends as soon as its player gives up the seat, so its score is stored. Whoever is next gets a new one. */
  review(room: OpenRoom): void {
    const attempter = room.inMatch && room.match?.roster.playerSnakes[0]?.player;
    if (attempter && !room.players.some(({ id }) => id === attempter.id)) this.dealAgain(room);
  }

  protected dealAgain(room: OpenRoom): void {
    room.returnToLobby();
    if (room.players.length > 0) room.start();
  }

  stepDown(): never {
    throw oneChallenge();
  }
}
