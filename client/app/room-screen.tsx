import type { FunctionComponent, JSX } from "preact";
import { type Dispatch, type StateUpdater, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { fetchPainter } from "../board/mode-layers.ts";
import { modeArtOf } from "../games/index.ts";
import { CHAT_FIELD } from "../input/focus.ts";
import { isTyping, routeInputs } from "../input/routing.ts";
import { MenuLayout } from "../menu/menu-layout.tsx";
import { preferences } from "../platform/preferences.ts";
import { showTitle } from "../platform/router.ts";
import type { Ticket } from "../platform/tickets.ts";
import { keepAwake } from "../platform/wake-lock.ts";
import { connectToRoom } from "../room/entering.ts";
import { directorOf } from "../room/feature.tsx";
import { Announcer, ConnectionBanner, Toasts } from "../room/panels/messages.tsx";
import { PanelDialog } from "../room/panels/panel-dialog.tsx";
import { leaveFor } from "../room/panels/toolbar.tsx";
import { Controller, ControllerResults } from "../room/play/controller.tsx";
import { Game } from "../room/play/game.tsx";
import { ResultsCard } from "../room/play/overlay.tsx";
import type { RoomProps } from "../room/room-props.ts";
import { type RoomActions, runCommand } from "../room/state/actions.ts";
import type { ScreenMode } from "../room/state/seats.ts";
import type { RoomState } from "../room/state/state.ts";
import { roomTitle } from "../room/wording/room.ts";
import { isEnding } from "../session/link.ts";
import { lazy } from "../ui/lazy.tsx";
import { HomeButton } from "../ui/links.tsx";
import { t } from "../words/t.ts";
import { DisconnectedScreen } from "./disconnected-screen.tsx";
import { FEATURES } from "./features.ts";

// A newcomer's first game starts without a lobby, so the lobbies stay out of the first load.
const LOBBIES = {
  normal: lazy(async () => (await import("../room/lobby/lobby.tsx")).Lobby),
  party: lazy(async () => (await import("../room/lobby/party-lobby.tsx")).PartyLobby),
  controller: lazy(async () => (await import("../room/lobby/controller-lobby.tsx")).ControllerLobby),
};

function freePlayScreen({ mode, inLobby }: RoomState): FunctionComponent<RoomProps> {
  if (inLobby.value) return LOBBIES[mode];
  return mode === "controller" ? Controller : Game;
}

/** A part that cannot be fetched says so itself, when it is due. */
function fetchAhead(mode: ScreenMode): void {
  const results = mode === "controller" ? ControllerResults : ResultsCard;
  const parts = [results, LOBBIES[mode], ...FEATURES.flatMap((feature) => feature.fetchAhead ?? [])];
  void Promise.allSettled(parts.map((part) => part.fetch()));
}

/** Gives the input layer this room to send to. Returns the way to stop. */
function listenToInputs(
  state: RoomState,
  actions: RoomActions,
  setPanel: Dispatch<StateUpdater<string | null>>,
): () => void {
  const screen = {
    leave: () => leaveFor("/", actions),
    openChat() {
      const field = document.querySelector<HTMLElement>(CHAT_FIELD);
      // Someone who plays alone gets the dialog, because it pauses the game.
      if (field?.offsetParent && !state.canPause.peek()) field.focus();
      else setPanel("chat");
    },
  };
  return routeInputs({
    keySets: () => preferences.peek().keySets,
    seatCount: () => state.seats.peek().length,
    isSteering: () => state.isSteering.peek(),
    steer: actions.steer,
    steersByTurns: () => preferences.peek().steering === "turns",
    heading: actions.heading,
    hasBoost: () => state.hasBoost.value,
    boost: actions.boost,
    canRetry: () => state.canRetry.peek(),
    run: (command) => runCommand(command, state, actions, screen),
    leaveField() {
      (document.activeElement as HTMLElement).blur();
      setPanel((panel) => (panel === "chat" ? null : panel));
    },
  });
}

/** Stays in the room for as long as it is shown, and picks its layout: the director's, the lobby or the game. */
export function RoomScreen({ ticket, mode }: { ticket: Ticket; mode: ScreenMode }): JSX.Element {
  const [{ state, actions, disconnect }] = useState(() => connectToRoom(ticket, mode, FEATURES));
  const [panel, openPanel] = useState<string | null>(null);
  useLayoutEffect(() => {
    const stopListening = listenToInputs(state, actions, openPanel);
    return () => {
      stopListening();
      disconnect();
    };
  }, [state, actions, disconnect]);

  const status = state.status.value;
  const room = state.room.value;
  const director = room && directorOf(FEATURES, room);
  const isAdmitted = room !== null;
  useEffect(() => {
    if (isAdmitted) fetchAhead(mode);
  }, [isAdmitted]);

  const art = room && mode !== "controller" ? modeArtOf(room.settings) : undefined;
  useEffect(() => void fetchPainter(art), [art]);

  // When a snake here is about to move, no dialog may hide the board, unless someone is writing in it.
  const aboutToMove = state.anyonePlays.value && room?.phase === "countdown";
  useLayoutEffect(() => {
    if (aboutToMove && !isTyping()) openPanel(null);
  }, [aboutToMove]);

  const inLobby = state.inLobby.value;
  // The button that goes back to the lobby is in this dialog. Left open, the dialog would hide the lobby.
  useLayoutEffect(() => {
    if (inLobby && !director?.runsItself && panel === "people" && !isTyping()) openPanel(null);
  }, [inLobby]);

  const staysAwake =
    !isEnding(status) &&
    (mode !== "normal" || director?.isUnderWay || (state.inMatch.value && room?.phase !== "paused"));
  useLayoutEffect(() => (staysAwake ? keepAwake() : undefined), [staysAwake]);

  showTitle(room ? roomTitle(room) : undefined);
  if (isEnding(status)) return <DisconnectedScreen ending={status} reason={state.endReason.value} />;
  if (!room) {
    return (
      <MenuLayout>
        <p class="invited" role="status">
          {status === "blocked" ? (
            <ConnectionBanner state={state} />
          ) : (
            (state.notice.value ?? t("Connecting…"))
          )}
        </p>
        <HomeButton />
      </MenuLayout>
    );
  }

  const props = { state, actions, room, features: FEATURES, director, openPanel };
  const Layout = director?.Screen ?? freePlayScreen(state);
  return (
    <>
      <Layout {...props} />
      {panel && <PanelDialog key={panel} {...props} panel={panel} onClose={() => openPanel(null)} />}
      {/* A dialog hides all that is outside it, so it shows the toasts itself. */}
      {(!panel || panel === "options") && <Toasts state={state} />}
      <Announcer state={state} />
    </>
  );
}
