// Who plays, on which team, who waits for a seat, and who only watches.
import type { Role } from "../../../shared/protocol/client-messages.ts";
import { CLOSE_CODES } from "../../../shared/protocol/constants.ts";
import type { PlacedResult } from "../../../shared/protocol/records.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { msg } from "../../../shared/words.ts";
import { LIMITS } from "../../limits.ts";
import { chooseLook, smallestTeam } from "../match/lineup.ts";
import { isPlayer, type Member, tell } from "./member.ts";
import type { Members, SeatedRoom } from "./members.ts";

const noSpace = (): Refusal =>
  new Refusal("room-full", msg("This room already has {count} spectators."), {
    count: LIMITS.spectatorsPerRoom,
  });

const presentInQueue = ({ queue }: Members): Member[] => queue.filter(({ away }) => !away);

/** Fits the members to the room: seats for those who have waited longest, and a team for each player. */
export function arrange(room: SeatedRoom): void {
  const { members, seats, setup } = room;
  for (const extra of members.players.slice(seats)) bench(room, extra, true);
  for (const next of presentInQueue(members).slice(0, seats - members.players.length)) {
    // While they only watched, a player may have taken their look.
    next.look = chooseLook(
      next.look,
      members.players.map(({ look }) => look),
    );
    next.role = "player";
    next.waiting = false;
  }
  while (members.spectators.length > LIMITS.spectatorsPerRoom) turnOutSpectator(members);

  const { players } = members;
  for (const player of players) {
    const { team } = player;
    player.team = null;
    if (team !== null && teamHasSpace(room, team)) player.team = team;
  }
  const { teams } = setup.settings;
  if (teams !== null) for (const player of players) player.team ??= smallestTeam(teams, players);
  members.reviewScreens();
}

/** A spectator who asks to play waits until `arrange` finds a seat. */
export function setRole(room: SeatedRoom, member: Member, role: Role): void {
  if (role === "player") {
    if (!isPlayer(member) && !member.waiting) bench(room, member, true);
    return;
  }
  if (isPlayer(member) && presentInQueue(room.members).length === 0) makeSpaceToWatch(room);
  bench(room, member, false);
  member.idle = undefined;
}

/** Moves a member to the spectators: if `waiting`, to the end of the queue, and otherwise as an idler. */
export function bench({ members }: SeatedRoom, member: Member, waiting: boolean): void {
  Object.assign(member, { role: "spectator", waiting, team: null, ready: false } satisfies Partial<Member>);
  member.queuedAt = members.endOfQueue();
  member.idle = waiting ? undefined : true;
}

/** After a match, those who wait take the seats of the losers who placed worst. */
export function rotate(room: SeatedRoom, results: readonly PlacedResult[]): void {
  const { players } = room.members;
  const losers = results.filter(({ won }) => !won).sort((a, b) => a.place - b.place);
  const worstFirst = losers.reverse().flatMap(({ id }) => players.find((player) => player.id === id) ?? []);
  const challengers = presentInQueue(room.members).length;
  for (const loser of worstFirst.slice(0, challengers).reverse()) bench(room, loser, true);
  arrange(room);
}

export function teamHasSpace({ members, seats, setup }: SeatedRoom, team: number): boolean {
  const { teams } = setup.settings;
  if (teams === null || team >= teams) return false;
  return members.all.filter((member) => member.team === team).length < seats / teams;
}

/** Refuses one more spectator where none fits, unless one who has dropped out can go. */
export function makeSpaceToWatch(room: SeatedRoom): void {
  const { spectators } = room.members;
  const roomIsFull = spectators.length >= LIMITS.spectatorsPerRoom;
  if (!roomIsFull && room.takesSpectator()) return;
  const dropped = spectators.find(({ client }) => !client);
  if (dropped) room.members.remove(dropped, "timed-out");
  else if (roomIsFull) throw noSpace();
  else throw new Refusal("room-full", msg("This server has as many spectators as it can hold."));
}

/** Removes one spectator too many: one who has dropped out, or else the latest. */
function turnOutSpectator(members: Members): void {
  const latestFirst = members.spectators.sort((a, b) => b.queuedAt - a.queuedAt);
  const member = latestFirst.find(({ client }) => !client) ?? (latestFirst[0] as Member);
  const { client } = member;
  const { body } = noSpace();
  tell(member, { type: "error", ...body });
  members.remove(member, "timed-out");
  client?.close(CLOSE_CODES.notAdmitted, body.code);
}
