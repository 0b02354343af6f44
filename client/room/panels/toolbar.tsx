import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MuteButton } from "../../menu/options.tsx";
import { router } from "../../platform/router.ts";
import { Icon, IconButton } from "../../ui/icon.tsx";
import { isShortcut } from "../../ui/keys.tsx";
import { t } from "../../words/t.ts";
import { Slot } from "../feature.tsx";
import type { RoomProps } from "../room-props.ts";
import type { RoomActions } from "../state/actions.ts";
import { hasCompany } from "../state/figures.ts";
import "./toolbar.css";

const SLOW_PING_MS = 200;

function Ping({ state }: RoomProps): JSX.Element {
  const online = state.status.value === "online";
  const pingMs = state.pingMs.value;
  const quality = !online ? "down" : (pingMs ?? 0) > SLOW_PING_MS ? "slow" : "good";
  return (
    <span class={`ping ${quality}`} title={t("Round trip to the server")} translate={false}>
      {online ? t("{ms} ms", { ms: pingMs ?? "–" }) : t("offline")}
    </span>
  );
}

function ChatButton({ state, openPanel }: RoomProps): JSX.Element {
  const count = state.chatCount.value;
  const [linesRead, setLinesRead] = useState(count);
  const unread = count > linesRead && state.chatLines.value.at(-1)?.id !== state.seats.value[0]?.id;
  const open = (): void => {
    setLinesRead(count);
    openPanel("chat");
  };
  return (
    <IconButton
      class={`chat-button ${unread ? "unread" : ""}`}
      icon="chat"
      label={t("Chat")}
      onClick={open}
    />
  );
}

export function leaveFor(path: string, actions: RoomActions): void {
  actions.leave();
  router.go(path);
}

/** Leaves at once between matches, and asks first during one. */
function LeaveButton({ state, actions, openPanel }: RoomProps): JSX.Element {
  const leave = (): void => (state.hasStake.peek() ? openPanel("leave") : leaveFor("/", actions));
  return <IconButton icon="leave" label={t("Leave the room")} onClick={leave} />;
}

export function Toolbar(props: RoomProps): JSX.Element {
  const { state, actions, room, openPanel } = props;
  return (
    <nav class="toolbar" aria-label={t("Room")}>
      <Ping {...props} />
      {state.canRetry.value ? (
        <IconButton
          icon="again"
          label={isShortcut("R") ? t("Start again (R)") : t("Start again")}
          onClick={actions.retry}
        />
      ) : (
        <button
          type="button"
          class="invite-button"
          aria-label={t("Invite")}
          onClick={() => openPanel("invite")}
        >
          <Icon name="link" />
          <span>{t("Invite")}</span>
        </button>
      )}
      {state.canPause.value && <IconButton icon="pause" label={t("Pause")} onClick={actions.togglePause} />}
      <Slot {...props} name="toolbar" />
      {hasCompany(room, state.ownIds.value) && <ChatButton {...props} />}
      <IconButton icon="people" label={t("Who is here")} onClick={() => openPanel("people")} />
      <MuteButton class="roomy" />
      <IconButton icon="options" label={t("Options")} onClick={() => openPanel("options")} />
      <LeaveButton {...props} />
    </nav>
  );
}
