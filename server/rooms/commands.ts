// What each message from a member does to a room, and who may send it.
import type { ClientMessage, MessageOf } from "../../shared/protocol/client-messages.ts";
import { CLOSE_CODES, MAX_CHAT_LETTERS } from "../../shared/protocol/constants.ts";
import { Refusal } from "../../shared/refusal.ts";
import type { Member } from "./member.ts";
import type { Room } from "./room.ts";
import { changeSetup } from "./setup.ts";
import { cleanText } from "./text.ts";

/** The other messages are about the socket, and never reach a room. */
export type Command = Exclude<ClientMessage, { type: "join" | "probe" | "resync" | "arrivals" }>;
type Change = Exclude<Command, { type: "turn" | "chat" | "emote" }>;

function requirePlayer(member: Member, action: string): void {
  if (member.role !== "player") throw new Refusal("not-a-player", `A spectator cannot ${action}.`);
}

function requireHost(room: Room, member: Member, action: string): void {
  if (!room.seats.isHost(member)) throw new Refusal("not-host", `Only the host can ${action}.`);
}

function speak(room: Room, { id, name, chatAllowance }: Member, message: MessageOf<"chat" | "emote">): void {
  if (!chatAllowance.take(room.clock.now()))
    throw new Refusal("too-fast", "You are chatting too fast. Wait a moment.");
  if (message.type === "emote") {
    room.broadcast({ type: "emote", id, name, emote: message.emote });
    return;
  }
  if (!room.services.chat) throw new Refusal("not-allowed", "Chat is turned off on this server.");
  const text = cleanText(message.text, MAX_CHAT_LETTERS);
  if (text === "") throw new Refusal("bad-message", "text: there is nothing visible to send.");
  room.broadcast({ type: "chat", id, name, text });
}

/** Sending everyone the room and a snapshot costs about as much, for each, as laying out this many cells. */
const CELLS_PER_MEMBER = 200;

function payForSetUp(
  { setup, seats, clock }: Room,
  { client }: Member,
  cells = setup.settings.width * setup.settings.height,
): void {
  client?.account?.payForSetUp(cells + CELLS_PER_MEMBER * seats.members.length, clock.now());
}

function configure(room: Room, host: Member, change: MessageOf<"configure">): void {
  const changesGame = change.preset !== undefined || change.settings !== undefined;
  if (changesGame && room.inMatch)
    throw new Refusal("not-allowed", "Settings change between matches. Stop this one first.");
  room.setup = changeSetup(room.setup, change, (cells) => payForSetUp(room, host, cells));
  if (changesGame) room.returnToLobby();
}

function kick(room: Room, host: Member, id: string): void {
  const target = room.seats.members.find((member) => member.id === id);
  if (!target) throw new Refusal("not-allowed", "Nobody in this room has that id.");
  if (target === host || target.showedHostToken)
    throw new Refusal("not-allowed", "A host cannot be removed.");
  room.remove(target, CLOSE_CODES.kicked, "removed by the host");
}

function change(room: Room, member: Member, message: Change): void {
  switch (message.type) {
    case "leave":
      room.remove(member, CLOSE_CODES.left, "left");
      break;
    case "away":
      member.absent = message.away;
      break;
    case "role":
      room.seats.setRole(member, message.role);
      break;
    case "profile":
      if (message.team !== undefined && room.inMatch)
        throw new Refusal("not-allowed", "Teams change between matches.");
      room.seats.setProfile(member, message);
      break;
    case "ready":
      requirePlayer(member, "be ready");
      if (message.ready && !room.inMatch && room.seats.isHost(member)) payForSetUp(room, member);
      member.ready = message.ready && !room.inMatch;
      break;
    case "pause":
      requirePlayer(member, "pause");
      if (room.seats.players.length > 1)
        throw new Refusal("not-allowed", "Only someone playing alone can pause.");
      room.pauseAsked = message.paused;
      break;
    case "start":
      if (room.inMatch) break;
      requireHost(room, member, "start a match");
      payForSetUp(room, member);
      room.start();
      break;
    case "stop":
      requireHost(room, member, "stop a match");
      if (!room.inMatch) payForSetUp(room, member, 0);
      room.returnToLobby();
      break;
    case "configure":
      requireHost(room, member, "change the room");
      configure(room, member, message);
      break;
    case "kick":
      requireHost(room, member, "remove someone");
      kick(room, member, message.id);
      break;
  }
}

export function runCommand(room: Room, member: Member, message: Command): void {
  if (message.type === "turn") {
    requirePlayer(member, "turn");
    member.idleMs = 0;
    room.guard(() => room.match?.turn(member, message.direction, message.tick, room.feed.scene.tick));
  } else if (message.type === "chat" || message.type === "emote") {
    speak(room, member, message);
  } else {
    room.update(() => change(room, member, message));
  }
}
