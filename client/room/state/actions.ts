// Everything that a player can do in a room, by name. Each wish goes out by the session that may ask for it.

import type { CupAction } from "../../../shared/features/cup/cup.ts";
import type { ClientMessage, MessageOf } from "../../../shared/protocol/client-messages.ts";
import type { Emote, Phrase } from "../../../shared/protocol/constants.ts";
import type { Direction } from "../../../shared/rules/geometry.ts";
import type { PresetId } from "../../../shared/rules/presets.ts";
import type { Help } from "../../../shared/rules/setting-values.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { msg } from "../../../shared/words.ts";
import type { Command } from "../../input/keyboard.ts";
import { changePreferences, type Profile, preferences, randomName } from "../../platform/preferences.ts";
import { t } from "../../words/t.ts";
import type { OwnLine } from "./chat-log.ts";
import type { LocalPlayers } from "./local-players.ts";
import { isInFirstGame, noteFirstGame, USUAL_GAME } from "./quick-play.ts";
import type { RoomState } from "./state.ts";

type Steer = (seat: number, direction: Direction) => boolean;

/** `seat` counts the players at this screen from 0. `id` names anyone in the room. */
export interface RoomActions {
  /** Returns whether the room had a use for it. */
  steer: Steer;
  /** Sends all steering to a menu instead. Returns the way to give it back. */
  lendSteering(menu: Steer): () => void;
  /** Holds the boost for these seats, and lets it go for the rest. */
  boost(seats: readonly number[]): void;
  /** The host starts the next match. Anyone else says that they are ready for it, or takes that back. */
  startOrToggleReady(): void;
  /** Puts off a start that the ready players have set going, or takes that back. */
  holdStart(on: boolean): void;
  /** Starts a challenge afresh, at any moment. */
  retry(): void;
  setPaused(paused: boolean): void;
  togglePause(): void;
  /** Has the view follow a snake while nobody here is playing. */
  follow(id: string | null): void;
  /** Votes for a cup's next game. */
  vote(seat: number, option: number): void;

  /** Gives up every seat of this screen. */
  leave(): void;
  /** Asks for a seat for everyone here who watches. */
  takeSeat(): void;
  spectate(): void;
  addLocalPlayer(): void;
  removeLocalPlayer(seat: number): void;
  changeProfile(seat: number, change: Partial<Profile>): void;
  chooseTeam(seat: number, team: number): void;

  setChatDraft(text: string): void;
  /** Returns `false` if the line has to wait for the connection. */
  sendChatDraft(): boolean;
  sendAgain(line: OwnLine): void;
  discardUnsent(line: OwnLine): void;
  sendEmote(emote: Emote): void;
  sendPhrase(phrase: Phrase): void;
  /** Tells whoever runs the server about someone. */
  report(id: string, reason: string): void;
  /** Hides or shows someone's chat, on this screen only. */
  toggleMute(id: string): void;
  showNotice(text: string, forMs: number): void;

  // The server takes the rest only from the host.
  returnToLobby(): void;
  /** Ends the first game, and starts the usual one. */
  skipFirstGame(): void;
  /** `map` takes the place of the game's own. */
  choosePreset(preset: PresetId, map?: string): void;
  changeSettings(settings: Partial<Settings>): void;
  /** Gives one player a helping hand, or with `null` takes it away. */
  giveHelp(id: string, help: Help | null): void;
  renameRoom(name: string): void;
  setListed(listed: boolean): void;
  setLocked(locked: boolean): void;
  kick(id: string): void;
  readmit(id: string): void;
  startCup(length: Omit<MessageOf<"cup">, "type">): void;
  /** With `at`, the room does nothing if the cup has left that step. */
  controlCup(action: CupAction, at?: MessageOf<"cup-control">["at"]): void;
  resetStandings(): void;
}

export function createRoomActions(local: LocalPlayers): RoomActions {
  const { main } = local;
  const send = (message: ClientMessage): void => main.send(message);
  const sendAsHost = (message: ClientMessage): void => (local.host ?? main).send(message);
  const sendAsPlayer = (message: ClientMessage): void => (local.playing[0] ?? main).send(message);
  const setPaused = (paused: boolean): void => sendAsPlayer({ type: "pause", paused });
  /** The first game's rules last for one match. */
  const stop = (): void => {
    sendAsHost({ type: "stop" });
    if (!isInFirstGame(local)) return;
    noteFirstGame();
    sendAsHost({ type: "configure", ...USUAL_GAME });
  };
  let steer: Steer = local.steer;
  return {
    steer: (seat, direction) => steer(seat, direction),
    lendSteering(menu) {
      steer = menu;
      return () => {
        steer = local.steer;
      };
    },
    boost(seats) {
      for (const [seat, session] of local.sessions.entries()) session.boost(seats.includes(seat));
    },
    startOrToggleReady() {
      if (isInFirstGame(local)) stop();
      if (local.host) return sendAsHost({ type: "start" });
      const ready = !local.isReady;
      for (const session of local.playing) session.send({ type: "ready", ready });
    },
    holdStart: (on) => (local.host ? sendAsHost : sendAsPlayer)({ type: "hold", on }),
    retry: () => sendAsPlayer({ type: "retry" }),
    setPaused,
    togglePause: () => setPaused(main.room?.phase !== "paused"),
    follow(id) {
      local.followedId.value = id;
    },
    vote: (seat, option) => local.sessions[seat]?.send({ type: "vote", option }),

    leave: () => local.leave(),
    takeSeat() {
      for (const session of local.onlookers) session.send({ type: "role", role: "player" });
    },
    spectate: () => send({ type: "role", role: "spectator" }),
    addLocalPlayer: () => local.add({ name: randomName() }),
    removeLocalPlayer: (seat) => local.sessions[seat]?.leave(),
    changeProfile(seat, change) {
      local.sessions[seat]?.send({ type: "profile", ...change });
      // The browser remembers only its first player's name and look.
      if (seat === 0) changePreferences(change);
    },
    chooseTeam: (seat, team) => local.sessions[seat]?.send({ type: "profile", team }),

    setChatDraft(text) {
      local.chat.draft.value = text;
    },
    sendChatDraft() {
      const line = local.chat.takeDraft();
      return !line || local.say(line);
    },
    sendAgain: (line) => local.say(line),
    discardUnsent: (line) => local.chat.discard(line),
    sendEmote: (emote) => send({ type: "emote", emote }),
    sendPhrase: (phrase) => send({ type: "phrase", phrase }),
    report: (id, reason) => send({ type: "report", id, reason }),
    toggleMute: (id) => local.toggleMute(id),
    showNotice: (text, forMs) => local.notices.show(text, forMs),

    returnToLobby: stop,
    skipFirstGame() {
      stop();
      sendAsHost({ type: "start" });
    },
    // In a room with a lobby, the host says when to start.
    choosePreset: (preset, map) =>
      sendAsHost({
        type: "configure",
        preset,
        settings: { autoStart: false, ...(map && { map }) },
        keepLineUp: true,
      }),
    changeSettings: (settings) => sendAsHost({ type: "configure", settings }),
    giveHelp(id, help) {
      if (!main.room) return;
      const { settings, players, spectators } = main.room;
      const isHere = (hand: { id: string }): boolean =>
        [...players, ...spectators].some((each) => each.id === hand.id);
      const others = settings.helpingHands.filter((hand) => hand.id !== id && isHere(hand));
      sendAsHost({
        type: "configure",
        settings: { helpingHands: help ? [...others, { id, help }] : others },
      });
    },
    renameRoom: (name) => sendAsHost({ type: "configure", name }),
    setListed: (listed) => sendAsHost({ type: "configure", listed }),
    setLocked: (locked) => sendAsHost({ type: "configure", locked }),
    kick: (id) => sendAsHost({ type: "kick", id }),
    readmit: (id) => sendAsHost({ type: "readmit", id }),
    startCup: (length) => sendAsHost({ type: "cup", ...length }),
    controlCup: (action, at) => sendAsHost({ type: "cup-control", action, at }),
    resetStandings: () => sendAsHost({ type: "reset-standings" }),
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
      // A cup goes on by itself, and a stray key must not cut a break or the ceremony short.
      if (!inMatch && !state.room.value?.cup) actions.startOrToggleReady();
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
