// What each message from a member does to a room, and who may send it.
import type { ClientMessage, MessageOf } from "../../shared/protocol/client-messages.ts";
import { CLOSE_CODES, MAX_CHAT_LETTERS, PHRASES } from "../../shared/protocol/constants.ts";
import type { Features, Speech } from "../../shared/protocol/server-messages.ts";
import { Refusal } from "../../shared/refusal.ts";
import { msg } from "../../shared/words.ts";
import { cleanText } from "../lib/text.ts";
import { LIMITS } from "../limits.ts";
import { type Member, tell } from "./members/member.ts";
import { KICKED_MESSAGE, type Members } from "./members/members.ts";
import { changeSetup, type Setup } from "./setup.ts";

/** The other messages are about the socket, and never reach a room. */
export type Command = Exclude<ClientMessage, { type: "join" | "probe" | "resync" | "arrivals" }>;

/** A room as it is when a command arrives, and what the command may ask of it. */
export interface CommandTarget {
  readonly members: Members;
  readonly setup: Setup;
  readonly inMatch: boolean;
  readonly features: Features;
  readonly now: number;
  configure(setup: Setup): void;
  start(): void;
  retry(): void;
  returnToLobby(): void;
  askForPause(paused: boolean): void;
  holdStart(by: Member, on: boolean): void;
  clearStandings(): void;
}

export function requirePlayer(member: Member, action: string): void {
  if (member.role !== "player")
    throw new Refusal(
      "not-a-player",
      msg("A spectator cannot do that."),
      {},
      `A spectator cannot ${action}.`,
    );
}

export function requireHost(
  { members, setup }: Pick<CommandTarget, "members" | "setup">,
  member: Member,
  action: string,
): void {
  const overrules = setup.attended && member.bot && members.personHosts;
  if (!members.isHost(member) || overrules)
    throw new Refusal("not-host", msg("Only the host can do that."), {}, `Only the host can ${action}.`);
}

/** Where a big screen hosts a room made by the page, the first person to have a seat may pick the game too. */
export function pickerOf({ members, setup }: Pick<CommandTarget, "members" | "setup">): Member | undefined {
  return setup.attended && members.host?.screen
    ? members.players.find(({ bot, client }) => !bot && client)
    : undefined;
}

/** The message that everyone gets for a member's chat line, phrase or emote. */
export function speak(
  room: CommandTarget,
  member: Member,
  command: MessageOf<"chat" | "phrase" | "emote">,
): Speech {
  const { id, name } = member;
  if (!room.members.spend(member, "chat", room.now))
    throw new Refusal("too-fast", msg("You are chatting too fast. Wait a moment."));
  if (command.type === "emote") return { type: "emote", id, name, emote: command.emote };
  if (!room.features[command.type === "chat" ? "chat" : "phrases"])
    throw new Refusal("not-allowed", msg("Chat is turned off on this server."));
  if (command.type === "phrase")
    return { type: "chat", id, name, text: PHRASES[command.phrase], phrase: command.phrase };
  const text = cleanText(command.text, MAX_CHAT_LETTERS);
  if (text === "")
    throw new Refusal(
      "bad-message",
      msg("There is nothing visible to send."),
      {},
      "text: there is nothing visible to send.",
    );
  return { type: "chat", id, name, text };
}

/** A change of name, look, role or presence goes into a running match's replay, so it has a rate. */
function mayChange({ members, inMatch, now }: CommandTarget, member: Member): boolean {
  return !inMatch || members.spend(member, "loggedChanges", now);
}

function requireMayChange(room: CommandTarget, member: Member): void {
  if (!mayChange(room, member))
    throw new Refusal("too-fast", msg("You are making changes too fast. Wait a moment."));
}

const onlyPicksGame = ({ name, listed, locked }: MessageOf<"configure">): boolean =>
  [name, listed, locked].every((field) => field === undefined);

export const changesGame = (command: Command): boolean =>
  command.type === "configure" && (command.preset ?? command.settings) !== undefined;

/** For a room that is set to a challenge. */
export function requireSameGame(command: Command): void {
  if (changesGame(command) || command.type === "cup")
    throw new Refusal("not-allowed", msg("This room plays one challenge. Create a room for other games."));
}

function configure(room: CommandTarget, change: MessageOf<"configure">): void {
  if (changesGame(change) && room.inMatch)
    throw new Refusal("not-allowed", msg("Settings change between matches. Stop this one first."));
  const setup = changeSetup(room.setup, change);
  if (room.members.all.length > setup.settings.maxPlayers + LIMITS.spectatorsPerRoom)
    throw new Refusal(
      "not-allowed",
      msg("With so few seats, there would be no space for everyone else to watch."),
    );
  room.configure(setup);
  if (changesGame(change)) room.returnToLobby();
}

/** Frees a member's place and closes their socket. With a `reason`, they were removed against their will. */
export function dismiss(members: Members, member: Member, reason?: Refusal): void {
  const { client } = member;
  const exit = reason ? "kicked" : "left";
  if (reason) tell(member, { type: "error", ...reason.body });
  // A ban has its own term, so the room does not add its hour.
  members.remove(member, reason?.code === "banned" ? "banned" : exit);
  client?.close(CLOSE_CODES[exit], reason ? "removed by the host" : "left");
}

function kick(room: CommandTarget, host: Member, id: string): void {
  const target = room.members.all.find((member) => member.id === id);
  if (!target) throw new Refusal("not-allowed", msg("Nobody in this room has that id."));
  if (target === host || target.showedHostToken)
    throw new Refusal("not-allowed", msg("A host cannot be removed."));
  dismiss(room.members, target, new Refusal("kicked", KICKED_MESSAGE));
}

/** Carries out a command that changes the room, or throws a `Refusal`. */
export function runCommand(
  room: CommandTarget,
  member: Member,
  command: Exclude<Command, { type: "turn" | "boost" | "chat" | "phrase" | "emote" }>,
): void {
  const { members, inMatch } = room;
  switch (command.type) {
    case "leave":
      dismiss(members, member);
      break;
    case "away":
      // Coming back is always allowed, so nobody is left with a stand-in.
      if (!command.away || member.away || mayChange(room, member)) members.setAway(member, command.away);
      break;
    case "role":
      requireMayChange(room, member);
      members.setRole(member, command.role);
      break;
    case "profile":
      if (command.team !== undefined && inMatch)
        throw new Refusal("not-allowed", msg("Teams change between matches."));
      requireMayChange(room, member);
      members.setProfile(member, command);
      break;
    case "ready":
      requirePlayer(member, "be ready");
      members.setReady(member, command.ready && !inMatch);
      break;
    case "hold":
      if (!members.isHost(member)) requirePlayer(member, "hold the start");
      if (inMatch) break;
      if (command.on) members.setReady(member, false);
      room.holdStart(member, command.on);
      break;
    case "pause":
      requirePlayer(member, "pause");
      if (!members.onlyPlayer) throw new Refusal("not-allowed", msg("Only someone playing alone can pause."));
      room.askForPause(command.paused);
      break;
    case "start":
      if (inMatch) break;
      requireHost(room, member, "start a match");
      room.start();
      break;
    case "stop":
      if (inMatch || member !== pickerOf(room)) requireHost(room, member, "stop a match");
      room.returnToLobby();
      break;
    case "retry":
      requirePlayer(member, "retry");
      if (!room.setup.challenge) throw new Refusal("not-allowed", "Only a challenge can be retried.");
      room.retry();
      break;
    case "configure":
      if (!onlyPicksGame(command) || member !== pickerOf(room)) requireHost(room, member, "change the room");
      configure(room, command);
      break;
    case "reset-standings":
      requireHost(room, member, "reset the standings");
      room.clearStandings();
      break;
    case "cup":
    case "cup-control":
    case "vote":
      // The room's director takes these, unless it has no use for them.
      throw new Refusal("not-allowed", msg("No cup is running."));
    case "kick":
      requireHost(room, member, "remove someone");
      kick(room, member, command.id);
      break;
    case "readmit":
      requireHost(room, member, "let someone back in");
      members.readmit(command.id);
      break;
    case "report":
      // Where reports are on, moderation takes them before they reach a room.
      throw new Refusal("not-allowed", msg("Nobody reads reports on this server."));
  }
}
