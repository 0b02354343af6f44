// Everything that a player can do in a room, by name. `seat` counts the players at this screen from 0, and `id`
// names anyone in the room.
import type { ClientMessage } from "../../../shared/protocol/client-messages.ts";
import type { Emote, Phrase } from "../../../shared/protocol/constants.ts";
import type { Direction } from "../../../shared/rules/geometry.ts";
import type { PresetId } from "../../../shared/rules/presets.ts";
import type { Help } from "../../../shared/rules/setting-values.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { msg } from "../../../shared/words.ts";
import type { Command } from "../../input/keyboard.ts";
import { changePreferences, type Profile, preferences, randomName } from "../../platform/preferences.ts";
import type { Session } from "../../session/session.ts";
import { t } from "../../words/t.ts";
import type { OwnLine } from "./chat-log.ts";
import { noteFirstGame, USUAL_GAME } from "./quick-play.ts";
import type { RoomParts, RoomState } from "./state.ts";

export type RoomActions = ReturnType<typeof createRoomActions>;

/** Returns whether the room had a use for the key. */
type Steer = (seat: number, direction: Direction) => boolean;

export function createRoomActions({ seats, chat, notices, followedId }: RoomParts, state: RoomState) {
  const sessionAt = (seat: number): Session | undefined => seats.all.value[seat]?.session;
  const send = (message: ClientMessage, seat = 0): void => sessionAt(seat)?.send(message);
  const sendAsHost = (message: ClientMessage): void => (seats.host.value ?? seats.main).session.send(message);
  const sendAsPlayer = (message: ClientMessage): void =>
    (seats.playing.value[0] ?? seats.main).session.send(message);
  const changeSettings = (settings: Partial<Settings>): void => sendAsHost({ type: "configure", settings });

  /** The first game's rules last for one match. */
  function returnToLobby(): void {
    sendAsHost({ type: "stop" });
    if (!state.inFirstGame.value) return;
    noteFirstGame();
    sendAsHost({ type: "configure", ...USUAL_GAME });
  }

  function followNeighbour(direction: Direction): void {
    const step = direction === "up" || direction === "left" ? -1 : 1;
    const { snakes } = state.standings.value;
    const index = snakes.findIndex(({ id }) => id === followedId.value);
    followedId.value = snakes.at(index < 0 ? 0 : (index + step) % snakes.length)?.id ?? null;
  }

  const steerInRoom: Steer = (seat, direction) => {
    const session = sessionAt(seat);
    // Someone who has just crashed is still pressing keys, which must not scroll the results.
    if (!session?.inMatch) return session?.room?.phase === "results";
    if (!session.isPlayer) followNeighbour(direction);
    else if (session.steer(direction)) notices.noteTurn(session.playerId);
    return true;
  };
  let steer = steerInRoom;

  return {
    /** With `sendAsHost`, the way for a feature to send its own messages. */
    send,
    sendAsHost,
    showNotice: (text: string, forMs?: number): void => notices.show(text, forMs),

    /** Steers that seat's snake, or for a spectator steps through the standings. */
    steer: (seat: number, direction: Direction): boolean => steer(seat, direction),
    heading: (seat: number): Direction | null => sessionAt(seat)?.heading ?? null,
    /** Sends all steering to a menu instead. Returns the way to give it back. */
    lendSteering(menu: Steer): () => void {
      steer = menu;
      return () => {
        steer = steerInRoom;
      };
    },
    /** Holds the boost for these seats, and lets it go for the rest. */
    boost(boosting: readonly number[]): void {
      for (const [seat, { session }] of seats.all.value.entries()) session.boost(boosting.includes(seat));
    },
    /** The host starts the next match. Anyone else says that they are ready for it, or takes that back. */
    startOrToggleReady(): void {
      if (state.inFirstGame.value) returnToLobby();
      // A host who lost their seat for not steering does not mean to start a match without it.
      if (state.isHost.value && state.member.value?.idle) send({ type: "role", role: "player" });
      const ready = !state.isReady.value;
      if (state.isHost.value) sendAsHost({ type: "start" });
      else for (const { session } of seats.playing.value) session.send({ type: "ready", ready });
    },
    /** Puts off a start that the ready players have set going, or takes that back. */
    holdStart: (on: boolean): void => (state.isHost.value ? sendAsHost : sendAsPlayer)({ type: "hold", on }),
    /** Starts a challenge afresh, at any moment. */
    retry: (): void => sendAsPlayer({ type: "retry" }),
    setPaused: (paused: boolean): void => sendAsPlayer({ type: "pause", paused }),
    togglePause: (): void => sendAsPlayer({ type: "pause", paused: state.room.value?.phase !== "paused" }),
    /** Has the view follow a snake while nobody here is playing. */
    follow(id: string | null): void {
      followedId.value = id;
    },

    /** Gives up every seat of this screen. */
    leave: (): void => seats.leave(),
    /** Asks for a seat for everyone here who watches. */
    takeSeat(): void {
      for (const { session } of seats.onlookers.value) session.send({ type: "role", role: "player" });
    },
    spectate: (): void => send({ type: "role", role: "spectator" }),
    addLocalPlayer: (): void => void seats.add({ name: randomName() }),
    removeLocalPlayer: (seat: number): void => sessionAt(seat)?.leave(),
    changeProfile(seat: number, change: Partial<Profile>): void {
      send({ type: "profile", ...change }, seat);
      // The browser remembers only its first player's name and look.
      if (seat === 0) changePreferences(change);
    },
    chooseTeam: (seat: number, team: number): void => send({ type: "profile", team }, seat),

    setChatDraft(text: string): void {
      chat.draft.value = text;
    },
    /** Returns `false` if the line has to wait for the connection. */
    sendChatDraft: (): boolean => chat.sendDraft(),
    sendAgain: (line: OwnLine): void => void chat.send(line),
    hideInChat: (names: string[]): void => chat.hideNames(names),
    discardUnsent: (line: OwnLine): void => chat.discard(line),
    sendEmote: (emote: Emote): void => send({ type: "emote", emote }),
    sendPhrase: (phrase: Phrase): void => send({ type: "phrase", phrase }),
    /** Hides or shows someone's chat, for this player only. */
    toggleMute: (id: string): void => chat.toggleMute(id),

    // The server takes the rest only from the host.
    returnToLobby,
    /** Ends the first game, and starts the usual one. */
    skipFirstGame(): void {
      returnToLobby();
      sendAsHost({ type: "start" });
    },
    /** The game comes back as the host left it, and `map` takes the place of its own. The match then waits for the host to start it. */
    choosePreset(preset: PresetId, map?: string): void {
      const settings = { autoStart: false, ...(map && { map }) };
      sendAsHost({ type: "configure", preset, settings, keepLineUp: true, resume: true });
    },
    changeSettings,
    /** Gives one player a helping hand, or with `null` takes it away. Those who have left lose theirs. */
    giveHelp(id: string, help: Help | null): void {
      const room = state.room.value;
      if (!room) return;
      const presentIds = [...room.players, ...room.spectators].map((member) => member.id);
      const others = room.settings.helpingHands.filter(
        (hand) => hand.id !== id && presentIds.includes(hand.id),
      );
      changeSettings({ helpingHands: help ? [...others, { id, help }] : others });
    },
    renameRoom: (name: string): void => sendAsHost({ type: "configure", name }),
    setListed: (listed: boolean): void => sendAsHost({ type: "configure", listed }),
    setLocked: (locked: boolean): void => sendAsHost({ type: "configure", locked }),
    kick: (id: string): void => sendAsHost({ type: "kick", id }),
    readmit: (id: string): void => sendAsHost({ type: "readmit", id }),
    removeStanding: (id: string): void => sendAsHost({ type: "remove-standing", id }),
    resetStandings: (): void => sendAsHost({ type: "reset-standings" }),
  };
}

const CONFIRM_LEAVE = msg("Press again to leave");
const CONFIRM_LEAVE_MS = 2500;

/** Carries out the command of a key or a gamepad's button, as the room's present state allows. */
export function runCommand(
  command: Command,
  state: RoomState,
  actions: RoomActions,
  screen: { leave(): void; openChat(): void },
): void {
  const inMatch = state.inMatch.value;
  switch (command.type) {
    case "confirm":
      if (state.room.value?.phase === "paused" && state.canPause.value) actions.setPaused(false);
      // In a room that goes on by itself, a stray key must not cut a break short.
      if (!inMatch && !state.runsItself.value) actions.startOrToggleReady();
      break;
    case "pause":
      if (inMatch && state.anyonePlays.value) actions.togglePause();
      break;
    case "leave":
      // The keys for leaving lie beside WASD, so it takes a second press to show that the first was no slip.
      if (state.notice.value === t(CONFIRM_LEAVE)) screen.leave();
      else actions.showNotice(t(CONFIRM_LEAVE), CONFIRM_LEAVE_MS);
      break;
    case "retry":
      actions.retry();
      break;
    case "emote":
      actions.sendEmote(command.emote);
      break;
    case "mute":
      changePreferences({ muted: !preferences.value.muted });
      break;
    case "chat":
      if (state.room.value?.chat) screen.openChat();
      break;
  }
}
