// Who is let into a room, and as which member.
import type { MessageOf } from "../../../shared/protocol/client-messages.ts";
import { CLOSE_CODES } from "../../../shared/protocol/constants.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { msg } from "../../../shared/words.ts";
import { hashSecret, newToken } from "../../lib/secrets.ts";
import { type Client, createMember, isPlayer, type Member } from "./member.ts";
import type { SavedMembers, SeatedRoom } from "./members.ts";
import { freeLook, freeName, setProfile } from "./profiles.ts";
import { arrange, makeSpaceToWatch, setRole, teamHasSpace } from "./seating.ts";
import { type Visitor, Visitors } from "./visitors.ts";

type Join = MessageOf<"join">;

interface Admission {
  member: Member;
  token: string;
  /** Whether the room had freed this person's seat because they were away for too long. */
  seatLost: boolean;
}

export const KICKED_MESSAGE = msg(
  "The host removed you. You can come back in an hour, or sooner if they let you.",
);

/** Whether a stored or open room would turn this person away as removed. */
export function keepsOut(
  { seats, visitors, creator }: SavedMembers,
  identity: string,
  time: number,
): boolean {
  return (
    !seats.some((seat) => seat.identity === identity) &&
    new Visitors(visitors).keepsOut(identity, time, identity === creator)
  );
}

/** Whether a lock would let this person in. `rows` says whose each row of the standings is. */
export function knows(
  { seats, visitors, creator }: SavedMembers,
  rows: Record<string, string>,
  identity: string,
): boolean {
  if (identity === creator || seats.some((seat) => seat.identity === identity)) return true;
  const visitor = new Visitors(visitors).find(identity);
  return visitor
    ? visitor.showedHostToken || visitor.exit !== "kicked"
    : Object.values(rows).includes(identity);
}

export function holderOf({ members }: SeatedRoom, token: string): Member | undefined {
  const shownHash = hashSecret(token);
  return members.all.find(({ tokenHash }) => tokenHash === shownHash);
}

/**
 * Gives a socket the place that its token holds, or else one that its secret has abandoned, or else a new one.
 * `hasPass` lets it in whatever the host has done to keep it out.
 */
export function admit(room: SeatedRoom, client: Client, request: Join, hasPass: boolean): Admission {
  const { visitors, hostHash } = room.members;
  const showsHostToken = hashSecret(request.hostToken ?? "") === hostHash;
  const held = holderOf(room, request.token ?? "");
  const token = held ? (request.token as string) : newToken();
  const identity = client.player ?? hashSecret(token);
  let member = held ?? reclaim(room, identity, request);
  const visitor = member ? undefined : visitors.find(identity);
  if (!member && !hasPass && room.members.keepsOut(identity, showsHostToken))
    throw new Refusal("kicked", KICKED_MESSAGE);
  const isChecked = room.setup.locked && !member && !hasPass && !showsHostToken;
  if (isChecked && !knows(room.members.save(), room.history.identities, identity))
    throw new Refusal("room-locked", msg("The host has locked this room."));
  member ??= add(room, identity, request, visitor);

  const replaced = member.client;
  const { screen = false, controller = false, bot = false } = request;
  Object.assign(member, { client, away: false, tokenHash: hashSecret(token), screen, controller });
  if (!held) member.device = client.device ?? identity;
  if (showsHostToken) room.members.hostDevice ??= { player: member.identity, device: member.device };
  member.showedHostToken ||= showsHostToken;
  room.members.recogniseCreator();
  member.bot ||= bot;
  replaced?.close(CLOSE_CODES.replaced, "another socket took this seat");
  arrange(room);
  if (request.token && visitor?.kept) giveBack(room, member, visitor.kept);
  return { member, token, seatLost: visitor?.exit === "timed-out" };
}

/** This person's place, if its socket has closed or been cut. A tab that is still alive keeps its own. */
function reclaim(room: SeatedRoom, identity: string, request: Join): Member | undefined {
  const { role = "player", name, colour, pattern } = request;
  const member = room.members.all.find(
    (each) => each.identity === identity && (!each.client || each.client.seemsCut),
  );
  if (!member) return undefined;
  setRole(room, member, role);
  setProfile(room, member, { name: room.services.names.takes(name) ? name : undefined, colour, pattern });
  return member;
}

function add(room: SeatedRoom, identity: string, request: Join, visitor: Visitor | undefined): Member {
  const { members, history, match, services } = room;
  const { role = "player", bot = false, name, colour, pattern } = request;
  if (role === "spectator" || members.players.length >= room.seats) makeSpaceToWatch(room);
  if (visitor) members.visitors.remove(visitor);
  const isFree = (id: string): boolean => !members.all.some((member) => member.id === id);
  const id = visitor?.id ?? history.idsOf(identity).find(isFree) ?? members.newId();
  const saved = { id, tokenHash: "", identity, showedHostToken: visitor?.showedHostToken ?? false };
  const shown = {
    name: freeName(services.names.takes(name) ? name : services.names.generatedFor(identity), members.all),
    ...freeLook({ colour, pattern }, members.all, match?.roster.botLooks),
    bot,
    screen: false,
    team: null,
    ready: false,
    waiting: role === "player",
  };
  const member = createMember(saved, "spectator", shown, members.endOfQueue());
  members.add(member);
  return member;
}

/** Restores the look, hat and team that a member had when their seat timed out. Their `join` repeats older choices. */
function giveBack(room: SeatedRoom, member: Member, { look, hat, team }: NonNullable<Visitor["kept"]>): void {
  const fits = team !== null && isPlayer(member) && teamHasSpace(room, team);
  setProfile(room, member, { ...look, team: fits ? team : undefined });
  member.hat = hat;
}
