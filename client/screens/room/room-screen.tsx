import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { router } from "../../platform/router.ts";
import type { Ticket } from "../../platform/tickets.ts";
import { connectControls } from "../../room/controls.ts";
import { type Mode, Table } from "../../room/table.ts";
import { isEnding } from "../../session/link.ts";
import { Controller } from "../game/controller.tsx";
import { Game } from "../game/game.tsx";
import { Farewell } from "../home/farewell.tsx";
import { Front } from "../home/front.tsx";
import { Lobby } from "../lobby/lobby.tsx";
import { HomeButton } from "../parts/home-button.tsx";
import { useWatched } from "../parts/hooks.ts";
import { ConnectionBanner } from "./connection.tsx";
import { PanelDialog } from "./panel-dialog.tsx";
import type { Panel } from "./room-props.ts";

export function RoomScreen({ ticket, mode }: { ticket: Ticket; mode: Mode }): JSX.Element {
  const table = useWatched(useState(() => new Table(ticket, mode))[0]);
  const [panel, open] = useState<Panel | null>(null);
  useLayoutEffect(() => {
    const openChat = (): void => {
      const field = document.querySelector<HTMLElement>(".chat input");
      if (field?.offsetParent) field.focus();
      else open("chat");
    };
    const disconnect = connectControls(table, { leave: () => router.go("/"), openChat });
    return () => {
      disconnect();
      table.leave();
      document.title = "Snakepit";
    };
  }, [table]);

  const { status, room, snapshot, isPlayer } = table.main;
  // A snake is about to move, so the keys go back to it from any dialog or field.
  const aboutToMove = isPlayer && room?.phase === "countdown";
  useLayoutEffect(() => {
    if (!aboutToMove) return;
    open(null);
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
  }, [aboutToMove]);

  const inLobby = room?.phase === "lobby" || snapshot?.phase === "lobby";
  // The host goes back to the lobby from this dialog, which would then hide it.
  useLayoutEffect(() => {
    if (inLobby && panel === "people") open(null);
  }, [inLobby]);

  if (isEnding(status)) return <Farewell ending={status} reason={table.notice} />;
  if (!room) {
    return (
      <Front>
        <p class="invited" role="status">
          {status === "blocked" ? <ConnectionBanner table={table} /> : (table.notice ?? "Connecting…")}
        </p>
        <HomeButton />
      </Front>
    );
  }

  document.title = `${room.name} · Snakepit`;
  const props = { table, room, open };
  const Layout = mode === "controller" ? Controller : inLobby ? Lobby : Game;
  return (
    <>
      <Layout {...props} />
      {panel && <PanelDialog key={panel} {...props} panel={panel} onClose={() => open(null)} />}
      <div class="toasts" role="status">
        <ConnectionBanner table={table} />
        {table.notice && <span class="toast">{table.notice}</span>}
      </div>
      <p class="unseen" aria-live="polite">
        {table.commentary.announcement}
      </p>
    </>
  );
}
