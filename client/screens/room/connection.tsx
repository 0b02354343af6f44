import type { JSX } from "preact";
import type { Table } from "../../room/table.ts";

const SLOW_PING_MS = 200;

export function Ping({ table }: { table: Table }): JSX.Element {
  const { status, pingMs } = table.main;
  const quality = status !== "online" ? "down" : (pingMs ?? 0) > SLOW_PING_MS ? "slow" : "good";
  return (
    <span class={`ping ${quality}`} title="Round trip to the server">
      {status === "online" ? `${pingMs ?? "–"} ms` : "offline"}
    </span>
  );
}

export function ConnectionBanner({ table }: { table: Table }): JSX.Element | null {
  const { status, isPlayer } = table.main;
  if (status === "blocked") {
    // A browser does not tell a page why a handshake failed.
    return (
      <span class="toast warning">
        The server answers, but the game cannot connect. The server may be full or may not know this address
        as its own, your network may have too many connections to it, or WebSockets are blocked on the way.
        Still trying… If you are the host, the server’s log or <code>snakepit doctor</code> tells which.
      </span>
    );
  }
  return status === "reconnecting" ? (
    <span class="toast warning">Reconnecting…{isPlayer && " Your seat is held for a minute."}</span>
  ) : null;
}
