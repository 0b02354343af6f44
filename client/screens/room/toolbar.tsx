import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { router } from "../../platform/router.ts";
import { Icon, IconButton } from "../parts/icon.tsx";
import { MuteButton } from "../parts/options.tsx";
import { Ping } from "./connection.tsx";
import type { RoomProps } from "./room-props.ts";

export function Toolbar({ table, room, open }: RoomProps): JSX.Element {
  const linesRead = useRef(table.chat.count);
  const openChat = (): void => {
    linesRead.current = table.chat.count;
    open("chat");
  };
  const { lines, count } = table.chat;
  const unread = count > linesRead.current && lines.at(-1)?.id !== table.main.playerId;
  return (
    <nav class="toolbar" aria-label="Room">
      <Ping table={table} />
      <button type="button" class="invite-button" aria-label="Invite" onClick={() => open("invite")}>
        <Icon name="link" />
        <span>Invite</span>
      </button>
      {table.canPause && (
        <IconButton
          icon="pause"
          label="Pause"
          onClick={() => table.main.send({ type: "pause", paused: room.phase !== "paused" })}
        />
      )}
      <IconButton
        class={`chat-button ${unread ? "unread" : ""}`}
        icon="chat"
        label="Chat"
        onClick={openChat}
      />
      <IconButton icon="people" label="Who is here" onClick={() => open("people")} />
      <MuteButton class="roomy" />
      <IconButton icon="options" label="Options" onClick={() => open("options")} />
      <IconButton icon="leave" label="Leave the room" onClick={() => router.go("/")} />
    </nav>
  );
}
