// What each message from a member does to a room, and who may send it.
import type { MessageOf } from "../../shared/protocol/client-messages.ts";
import { MAX_CHAT_LETTERS, PHRASES } from "../../shared/protocol/constants.ts";
import type { Speech } from "../../shared/protocol/server-messages.ts";
import { Refusal } from "../../shared/refusal.ts";
import { msg } from "../../shared/words.ts";
import { cleanText } from "../lib/text.ts";
import { LIMITS } from "../limits.ts";
import type { Command, GameRequest, OpenRoom } from "./interfaces.ts";
import { KICKED_MESSAGE } from "./members/admission.ts";
import { dismiss, expel } from "./members/exits.ts";
import type { Member } from "./members/member.ts";
import { setProfile } from "./members/profiles.ts";
import { arrange, setRole } from "./members/seating.ts";
import { changeSetup, type GameSetup } from "./setup.ts";

export function requirePlayer(member: Member, action: string): void {
  if (member.role !== "player")
    throw new Refusal(
      "not-a-player",
      msg("A spectator cannot do that."),
      {},
      `A spectator cannot ${action}.`,
    );
}

export function requireHost({ members, setup }: OpenRoom, member: Member, action: string): void {
  const overrules = setup.attended && member.bot && members.personHosts;
  if (!members.isHost(member) || overrules)
    throw new Refusal("not-host", msg("Only the host can do that."), {}, `Only the host can ${action}.`);
}

/** What cannot be undone is not for an acting host, who may be a stranger that came first. */
export function requireCreator(room: OpenRoom, member: Member, action: string): void {
  requireHost(room, member, action);
  if (room.members.isGuest(member))
    throw new Refusal("not-host", msg("Only whoever made this room can do that."));
}

/** Where a big screen hosts a room made by the page, the first person to have a seat may pick the game too. */
export function pickerOf({ members, setup }: OpenRoom): Member | undefined {
  return setup.attended && members.host?.screen
    ? members.players.find(({ bot, client }) => !bot && client)
    : undefined;
}

/** The message that everyone gets for a member's chat line, phrase or emote. */
function speechOf(room: OpenRoom, member: Member, command: MessageOf<"chat" | "phrase" | "emote">): Speech {
  const { id, name } = member;
  const { clock, features } = room.services;
  if (!member.allowances.chat.take(clock.now()))
    throw new Refusal("too-fast", msg("You are chatting too fast. Wait a moment."));
  if (command.type === "emote") return { type: "emote", id, name, emote: command.emote };
  if (!features[command.type === "chat" ? "chat" : "phrases"])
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
function mayChange({ inMatch, services }: OpenRoom, member: Member): boolean {
  return !inMatch || member.allowances.loggedChanges.take(services.clock.now());
}

function requireMayChange(room: OpenRoom, member: Member): void {
  if (!mayChange(room, member))
    throw new Refusal("too-fast", msg("You are making changes too fast. Wait a moment."));
}

const onlyPicksGame = ({ name, listed, locked }: MessageOf<"configure">): boolean =>
  [name, listed, locked].every((field) => field === undefined);

export const changesGame = (command: Command): boolean =>
  command.type === "configure" && (command.preset ?? command.shelved ?? command.settings) !== undefined;

/** The game that a feature keeps for this request, if one does. */
export function findGame(room: OpenRoom, request: GameRequest): (GameSetup & { name?: string }) | undefined {
  if (request.preset && request.shelved !== undefined)
    throw new Refusal("bad-message", "A game is either a preset or shelved, and not both.");
  return room.services.hooks.flatMap((each) => each.findGame?.(room, request) ?? [])[0];
}

function configure(room: OpenRoom, member: Member, change: MessageOf<"configure">): void {
  if (change.listed && !room.setup.wasListed) requireCreator(room, member, "list the room");
  if (changesGame(change) && room.inMatch)
    throw new Refusal("not-allowed", msg("Settings change between matches. Stop this one first."));
  const setup = changeSetup(room.setup, change, findGame(room, change));
  if (room.members.all.length > setup.settings.maxPlayers + LIMITS.spectatorsPerRoom)
    throw new Refusal(
      "not-allowed",
      msg("With so few seats, there would be no space for everyone else to watch."),
    );
  if (setup.locked !== room.setup.locked)
    room.members.lockedBy = setup.locked && room.members.isGuest(member) ? member.identity : undefined;
  room.configure(room.services.names.limitSetup(setup, room.setup));
  if (!changesGame(change)) return;
  // The lobby is shown at once, and the new game may have fewer seats.
  arrange(room);
  room.returnToLobby();
}

function kick(room: OpenRoom, host: Member, id: string): void {
  const target = room.members.all.find((member) => member.id === id);
  if (!target) throw new Refusal("not-allowed", msg("Nobody in this room has that id."));
  const isOwn = target.identity === host.identity;
  if (target === host || (target.showedHostToken && !isOwn))
    throw new Refusal("not-allowed", msg("A host cannot be removed."));
  if (isOwn)
    dismiss(room, target, new Refusal("kicked", msg("You closed this seat from another tab or device.")));
  else expel(room, target, new Refusal("kicked", KICKED_MESSAGE), room.members.isGuest(host));
}

/** Carries out one of the room's own commands, or throws a `Refusal`. */
function runCommand(room: OpenRoom, member: Member, command: Command): void {
  const { members, inMatch } = room;
  switch (command.type) {
    case "chat":
    case "phrase":
    case "emote":
      room.speak(speechOf(room, member, command));
      break;
    case "leave":
      dismiss(room, member);
      break;
    case "away":
      // Coming back is always allowed, so nobody is left with a stand-in.
      if (!command.away || member.away || mayChange(room, member)) member.away = command.away;
      break;
    case "role":
      requireMayChange(room, member);
      setRole(room, member, command.role);
      break;
    case "profile":
      if (command.team !== undefined && inMatch)
        throw new Refusal("not-allowed", msg("Teams change between matches."));
      requireMayChange(room, member);
      setProfile(room, member, command);
      break;
    case "ready":
      requirePlayer(member, "be ready");
      member.ready = command.ready && !inMatch;
      break;
    case "hold":
      if (!members.isHost(member)) requirePlayer(member, "hold the start");
      if (inMatch) break;
      if (command.on) member.ready = false;
      room.readyCheck.hold(member, command.on);
      break;
    case "pause":
      requirePlayer(member, "pause");
      if (!members.onlyPlayer) throw new Refusal("not-allowed", msg("Only someone playing alone can pause."));
      room.pauseAsked = command.paused;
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
      throw new Refusal("not-allowed", "Only a challenge can be retried.");
    case "configure":
      if (!onlyPicksGame(command) || member !== pickerOf(room)) requireHost(room, member, "change the room");
      configure(room, member, command);
      break;
    case "reset-standings":
      requireCreator(room, member, "reset the standings");
      room.history.clearStandings();
      break;
    case "remove-standing":
      requireCreator(room, member, "remove a row of the standings");
      if (!room.history.removeRow(command.id))
        throw new Refusal("not-allowed", msg("Nobody in this room has that id."));
      break;
    case "mute":
      room.people.mute(member, command.ids, command.on);
      break;
    case "kick":
      requireHost(room, member, "remove someone");
      kick(room, member, command.id);
      break;
    case "readmit":
      requireHost(room, member, "let someone back in");
      members.visitors.readmit(command.id, room.services.wallTime());
      break;
  }
}

/** The one path of a command: past every guard, and then to the director, a feature or the room, whichever takes it first. */
export function carryOut(room: OpenRoom, member: Member, command: Command): void {
  const { hooks } = room.services;
  for (const { guard } of hooks) guard?.(member, command);
  const isTaken = [room.director, ...hooks].some((each) => each.handle?.(room, member, command));
  if (!isTaken) runCommand(room, member, command);
  for (const { handled } of hooks) handled?.(room, member, command);
}
