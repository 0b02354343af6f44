import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { preferences } from "../../platform/preferences.ts";
import { BoardCanvas } from "../parts/board-canvas.tsx";
import { useWatched } from "../parts/hooks.ts";
import { Logo } from "../parts/logo.tsx";
import { Chat } from "../room/chat.tsx";
import { Invite } from "../room/invite.tsx";
import type { RoomProps } from "../room/room-props.ts";
import { Toolbar } from "../room/toolbar.tsx";
import { MatchClock, PlayerStats } from "./hud.tsx";
import { Overlay } from "./overlay.tsx";
import { Standings } from "./standings.tsx";
import { Pad, SwipeArea } from "./touch.tsx";
import { WhyDidIDie } from "./why-did-i-die.tsx";

export function Game(props: RoomProps): JSX.Element {
  const { table, room } = props;
  const { snapshot, isPlayer } = table.main;
  const pictureAt = useCallback(() => table.picture(), [table]);
  const party = table.mode === "party";
  const withPad = useWatched(preferences).current.pad && isPlayer;
  return (
    <div class={`game ${table.mode} ${withPad ? "with-pad" : ""}`}>
      <header class="hud">
        <h1 class="unseen">
          {room.name}: {PRESETS[room.preset].name}
        </h1>
        {party ? (
          <Logo />
        ) : (
          table.sessions.map((session) => (
            <PlayerStats key={session.playerId} session={session} settings={room.settings} />
          ))
        )}
        <MatchClock snapshot={snapshot} settings={room.settings} />
      </header>
      <Toolbar {...props} />
      <SwipeArea table={table}>
        <div class="board">
          <BoardCanvas pictureAt={pictureAt} label="The board" />
          {snapshot && <Overlay {...props} snapshot={snapshot} />}
        </div>
        {withPad && <Pad table={table} />}
      </SwipeArea>
      <aside class="side">
        <Standings
          snapshot={snapshot}
          settings={room.settings}
          ownIds={table.ownIds}
          players={room.players}
          follower={table.isWatching ? table : null}
        />
        {table.crash && <WhyDidIDie {...props} crash={table.crash} />}
        {party ? <Invite {...props} /> : <Chat {...props} />}
      </aside>
    </div>
  );
}
