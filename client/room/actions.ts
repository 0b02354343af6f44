// Everything that a player can do in a room, by name. Only this file turns a player's wish into a message.
import type { ClientMessage } from "../../shared/protocol/client-messages.ts";
import type { Emote } from "../../shared/protocol/constants.ts";
import type { Direction } from "../../shared/rules/geometry.ts";
import type { PresetId } from "../../shared/rules/presets.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import type { Input } from "../input/keyboard.ts";
import { changePreferences, type Profile, preferences, randomName } from "../platform/preferences.ts";
import type { LocalPlayers } from "./local-players.ts";
import type { RoomState } from "./state.ts";

/** `seat` counts the players at this screen from 0. `id` names anyone in the room. */
export interface RoomActions {
  steer(seat: number, direction: Direction): void;
  /** The host starts the next match. Anyone else says that they are ready for it, or takes that back. */
  startOrToggleReady(): void;
  /** Puts off a start that the ready players have set going, or takes that back. */
  holdStart(on: boolean): void;
  setPaused(paused: boolean): void;
  togglePause(): void;
  /** Has the view follow a snake while nobody here is playing. */
  follow(id: string | null): void;

  /** Gives up every seat of this screen. */
  leave(): void;
  takeSeat(): void;
  spectate(): void;
  addLocalPlayer(): void;
  removeLocalPlayer(seat: number): void;
  changeProfile(seat: number, change: Partial<Profile>): void;
  chooseTeam(seat: number, team: number): void;

  sendChat(text: string): void;
  sendEmote(emote: Emote): void;
  /** Hides or shows someone's chat, on this screen only. */
  toggleMute(id: string): void;
  showNotice(text: string, forMs: number): void;

  // The server takes the rest only from the host.
  returnToLobby(): void;
  choosePreset(preset: PresetId, settings: Partial<Settings>): void;
  changeSettings(settings: Partial<Settings>): void;
  renameRoom(name: string): void;
  setListed(listed: boolean): void;
  setLocked(locked: boolean): void;
  kick(id: string): void;
}

export function createRoomActions(local: LocalPlayers): RoomActions {
  const { main } = local;
  const send = (message: ClientMessage): void => main.send(message);
  const setPaused = (paused: boolean): void => send({ type: "pause", paused });
  return {
    steer(seat, direction) {
      if (local.sessions[seat]?.steer(direction)) local.showNotice(null);
    },
    startOrToggleReady() {
      if (main.member?.host) return send({ type: "start" });
      const ready = !main.member?.ready;
      for (const session of local.sessions) if (session.isPlayer) session.send({ type: "ready", ready });
    },
    holdStart: (on) => send({ type: "hold", on }),
    setPaused,
    togglePause: () => setPaused(main.room?.phase !== "paused"),
    follow(id) {
      local.followedId.value = id;
    },

    leave: () => local.leave(),
    takeSeat: () => send({ type: "role", role: "player" }),
    spectate: () => send({ type: "role", role: "spectator" }),
    addLocalPlayer: () => local.add({ name: randomName() }),
    removeLocalPlayer: (seat) => local.sessions[seat]?.leave(),
    changeProfile(seat, change) {
      local.sessions[seat]?.send({ type: "profile", ...change });
      // The browser remembers only its first player's name and look.
      if (seat === 0) changePreferences(change);
    },
    chooseTeam: (seat, team) => local.sessions[seat]?.send({ type: "profile", team }),

    sendChat: (text) => send({ type: "chat", text }),
    sendEmote: (emote) => send({ type: "emote", emote }),
    toggleMute: (id) => local.toggleMute(id),
    showNotice: (text, forMs) => local.showNotice(text, forMs),

    returnToLobby: () => send({ type: "stop" }),
    choosePreset: (preset, settings) => send({ type: "configure", preset, settings, keepLineUp: true }),
    changeSettings: (settings) => send({ type: "configure", settings }),
    renameRoom: (name) => send({ type: "configure", name }),
    setListed: (listed) => send({ type: "configure", listed }),
    setLocked: (locked) => send({ type: "configure", locked }),
    kick: (id) => send({ type: "kick", id }),
  };
}

const CONFIRM_LEAVE_MS = 2500;

/**
 * Decides what a key or a gamepad's button does in the room's present state. The handler returns whether it used
 * the input, in which case the browser should not.
 */
export function createInputHandler(
  state: RoomState,
  actions: RoomActions,
  screen: { leave(): void; openChat(): void },
): (input: Input) => boolean {
  let askedToLeaveAt = -Infinity;

  /** A spectator's steering keys step up and down the standings. */
  function followNeighbour(direction: Direction): void {
    const step = direction === "up" || direction === "left" ? -1 : 1;
    const { snakes } = state.standings.value;
    const index = snakes.findIndex(({ id }) => id === state.followedId.value);
    actions.follow(snakes.at(index < 0 ? 0 : (index + step) % snakes.length)?.id ?? null);
  }

  /** The keys for leaving lie beside WASD, so it takes a second press to show that the first was no slip. */
  function askToLeave(): void {
    if (performance.now() - askedToLeaveAt < CONFIRM_LEAVE_MS && state.notice.value) screen.leave();
    else actions.showNotice("Press again to leave", CONFIRM_LEAVE_MS);
    askedToLeaveAt = performance.now();
  }

  return (input) => {
    const phase = state.room.value?.phase;
    const inMatch = state.inMatch.value;
    const isPlayer = state.isPlayer.value;
    switch (input.type) {
      case "steer":
        // Someone who has just crashed is still pressing keys, which must not scroll the results.
        if (!inMatch) return phase === "results";
        if (isPlayer) actions.steer(input.player, input.direction);
        else followNeighbour(input.direction);
        break;
      case "confirm":
        if (phase === "paused" && state.canPause.value) actions.setPaused(false);
        if (!inMatch) actions.startOrToggleReady();
        break;
      case "pause":
        if (inMatch && isPlayer) actions.togglePause();
        break;
      case "leave":
        askToLeave();
        break;
      case "emote":
        actions.sendEmote(input.emote);
        break;
      case "mute":
        changePreferences({ muted: !preferences.value.muted });
        break;
      case "chat":
        screen.openChat();
        break;
    }
    return true;
  };
}
