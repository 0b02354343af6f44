import type { JSX } from "preact";
import type { Table } from "../../table/table.ts";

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
    return (
      <span class="toast warning">
        WebSockets are blocked between you and the server. Try another network. If you host this behind a
        proxy, have it pass on the Upgrade header.
      </span>
    );
  }
  return status === "reconnecting" ? (
    <span class="toast warning">Reconnecting…{isPlayer && " Your seat is held for a minute."}</span>
  ) : null;
}
