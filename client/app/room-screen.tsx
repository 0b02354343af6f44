import type { JSX } from "preact";
import { type Dispatch, type StateUpdater, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { LazyCup, LazyCupDialog } from "../features/cup/later.ts";
import { LazyDailyRoom } from "../features/daily/later.ts";
import { DisconnectedScreen } from "../features/home/disconnected-screen.tsx";
import { LazyStageGame, LazyStageLobby } from "../features/ladder/later.ts";
import { CHAT_FIELD } from "../input/focus.ts";
import { isTyping, routeInputs } from "../input/routing.ts";
import { MenuLayout } from "../menu/menu-layout.tsx";
import { preferences } from "../platform/preferences.ts";
import type { Ticket } from "../platform/tickets.ts";
import { showTitle } from "../platform/title.ts";
import { keepAwake } from "../platform/wake-lock.ts";
import { type RoomActions, runCommand } from "../room/actions.ts";
import { connectToRoom } from "../room/entering.ts";
import { directorOf } from "../room/feature.tsx";
import type { ScreenMode } from "../room/local-players.ts";
import { LazyChat, LazyInvite, LazyPanelDialog } from "../room/panels/later.ts";
import { leaveForHome } from "../room/panels/leave.tsx";
import { Announcer, ConnectionBanner, Toasts } from "../room/panels/messages.tsx";
import { Game } from "../room/play/game.tsx";
import { LazyControllerResults, LazyCrashCoach, LazyPausesLeft, LazyResults } from "../room/play/later.ts";
import { LazyController } from "../room/play/lazy-controller.ts";
import type { Panel, RoomProps } from "../room/room-props.ts";
import type { RoomState } from "../room/state.ts";
import { roomTitle } from "../room/wording.ts";
import { isEnding } from "../session/link.ts";
import { lazy } from "../ui/lazy.tsx";
import { HomeButton } from "../ui/links.tsx";
import { t } from "../words/t.ts";
import { FEATURES } from "./features.ts";

const LazyLobby = lazy(async () => (await import("../room/lobby/any-lobby.tsx")).AnyLobby);
const StageGame = (props: RoomProps): JSX.Element => <LazyStageGame {...props} Game={Game} />;

/** Fetches what a running match does not need, for when it ends. A part that is then missing says so itself. */
function fetchAhead(mode: ScreenMode): void {
  const parts = [
    LazyPanelDialog,
    LazyChat,
    LazyInvite,
    LazyLobby,
    LazyResults,
    LazyCrashCoach,
    LazyPausesLeft,
    LazyCup,
  ];
  const ownParts = mode === "controller" ? [LazyController, LazyControllerResults] : [];
  void Promise.allSettled([...parts, ...ownParts].map((part) => part.fetch()));
}

/** Gives the input layer this room to send to. Returns the way to stop. */
function listenToInputs(
  state: RoomState,
  actions: RoomActions,
  setPanel: Dispatch<StateUpdater<Panel | null>>,
): () => void {
  const screen = {
    leave: () => leaveForHome(actions),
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

/** Stays in the room for as long as it is shown, and picks the cup, the lobby, the game or the controller. */
export function RoomScreen({ ticket, mode }: { ticket: Ticket; mode: ScreenMode }): JSX.Element {
  const [{ state, actions, disconnect }] = useState(() => connectToRoom(ticket, mode));
  const [panel, openPanel] = useState<Panel | null>(null);
  useLayoutEffect(() => {
    const stopListening = listenToInputs(state, actions, openPanel);
    return () => {
      stopListening();
      disconnect();
    };
  }, [state, actions, disconnect]);

  const status = state.status.value;
  const room = state.room.value;
  const isAdmitted = room !== null;
  useEffect(() => {
    if (isAdmitted) fetchAhead(mode);
  }, [isAdmitted]);

  // When a snake here is about to move, no dialog may hide the board, unless someone is writing in it.
  const aboutToMove = state.anyonePlays.value && room?.phase === "countdown";
  useLayoutEffect(() => {
    if (aboutToMove && !isTyping()) openPanel(null);
  }, [aboutToMove]);

  const inLobby = state.inLobby.value;
  // The button that goes back to the lobby is in this dialog. Left open, the dialog would hide the lobby.
  useLayoutEffect(() => {
    if (inLobby && !room?.cup && panel === "people" && !isTyping()) openPanel(null);
  }, [inLobby]);

  const cupRuns = !!room?.cup && room.cup.stage !== "ceremony";
  const staysAwake =
    !isEnding(status) && (mode !== "normal" || cupRuns || (state.inMatch.value && room?.phase !== "paused"));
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

  const props = { state, actions, room, features: FEATURES, director: directorOf(FEATURES, room), openPanel };
  const closePanel = (): void => openPanel(null);
  const [Lobby, Match] = room.challenge?.kind === "stage" ? [LazyStageLobby, StageGame] : [LazyLobby, Game];
  const Layout = room.cup ? LazyCup : inLobby ? Lobby : mode === "controller" ? LazyController : Match;
  return (
    <>
      {room.challenge?.kind === "daily" ? (
        <LazyDailyRoom {...props} challenge={room.challenge} />
      ) : (
        <Layout {...props} />
      )}
      {panel === "cup" || panel === "new-cup" ? (
        <LazyCupDialog key={panel} {...props} panel={panel} onClose={closePanel} />
      ) : (
        panel && (
          <LazyPanelDialog
            key={panel}
            {...props}
            panel={panel}
            CrashCoach={LazyCrashCoach}
            onClose={closePanel}
          />
        )
      )}
      {/* A dialog hides all that is outside it, so it shows the toasts itself. */}
      {(!panel || panel === "options") && <Toasts state={state} />}
      <Announcer state={state} />
    </>
  );
}
