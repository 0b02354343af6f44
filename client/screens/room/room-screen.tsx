import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { listenToGamepads } from "../../input/gamepads.ts";
import { listenToKeyboard } from "../../input/keyboard.ts";
import { preferences } from "../../platform/preferences.ts";
import type { Ticket } from "../../platform/tickets.ts";
import { createInputHandler, type RoomActions } from "../../room/actions.ts";
import { connectToRoom } from "../../room/entering.ts";
import type { ScreenMode } from "../../room/local-players.ts";
import type { RoomState } from "../../room/state.ts";
import { isEnding } from "../../session/link.ts";
import { Controller } from "../game/controller.tsx";
import { Game } from "../game/game.tsx";
import { DisconnectedScreen } from "../home/disconnected-screen.tsx";
import { Lobby } from "../lobby/lobby.tsx";
import { HomeButton } from "../parts/links.tsx";
import { MenuLayout } from "../parts/menu-layout.tsx";
import { leaveForHome } from "../room-parts/leave.tsx";
import type { Panel } from "../room-parts/room-props.ts";
import { Announcer, ConnectionBanner, Toasts } from "./messages.tsx";
import { PanelDialog } from "./panel-dialog.tsx";

/** Sends the keyboard and the gamepads to the room. Returns the way to stop. */
function listenToInputs(
  state: RoomState,
  actions: RoomActions,
  openPanel: (panel: Panel) => void,
): () => void {
  const handle = createInputHandler(state, actions, {
    leave: () => leaveForHome(actions),
    openChat() {
      const field = document.querySelector<HTMLElement>(".chat input");
      if (field?.offsetParent) field.focus();
      else openPanel("chat");
    },
  });
  const playerCount = (): number => state.seats.peek().length;
  const stopKeyboard = listenToKeyboard(() => preferences.peek().keySets, playerCount, handle);
  const stopGamepads = listenToGamepads(playerCount, handle);
  return () => {
    stopKeyboard();
    stopGamepads();
  };
}

/** Stays in the room for as long as it is shown, and picks the lobby, the game or the controller. */
export function RoomScreen({ ticket, mode }: { ticket: Ticket; mode: ScreenMode }): JSX.Element {
  const [{ state, actions, disconnect }] = useState(() => connectToRoom(ticket, mode));
  const [panel, openPanel] = useState<Panel | null>(null);
  useLayoutEffect(() => {
    const stopListening = listenToInputs(state, actions, openPanel);
    return () => {
      stopListening();
      disconnect();
      document.title = "Snakepit";
    };
  }, [state, actions, disconnect]);

  const status = state.status.value;
  const room = state.room.value;
  // When the player's snake is about to move, no dialog or field may keep the keys.
  const aboutToMove = state.isPlayer.value && room?.phase === "countdown";
  useLayoutEffect(() => {
    if (!aboutToMove) return;
    openPanel(null);
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  }, [aboutToMove]);

  const inLobby = state.inLobby.value;
  // The button that goes back to the lobby is in this dialog. Left open, the dialog would hide the lobby.
  useLayoutEffect(() => {
    if (inLobby && panel === "people") openPanel(null);
  }, [inLobby]);

  if (isEnding(status)) return <DisconnectedScreen ending={status} reason={state.notice.value} />;
  if (!room) {
    return (
      <MenuLayout>
        <p class="invited" role="status">
          {status === "blocked" ? <ConnectionBanner state={state} /> : (state.notice.value ?? "Connecting…")}
        </p>
        <HomeButton />
      </MenuLayout>
    );
  }

  document.title = `${room.name} · Snakepit`;
  const props = { state, actions, room, openPanel };
  const Layout = mode === "controller" ? Controller : inLobby ? Lobby : Game;
  return (
    <>
      <Layout {...props} />
      {panel && <PanelDialog key={panel} {...props} panel={panel} onClose={() => openPanel(null)} />}
      <Toasts state={state} />
      <Announcer state={state} />
    </>
  );
}
