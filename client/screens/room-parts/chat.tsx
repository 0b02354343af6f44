import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { EMOTES, MAX_CHAT_LETTERS } from "../../../shared/protocol/constants.ts";
import { EMOJI } from "../../board/palette.ts";
import { Icon } from "../parts/icon.tsx";
import type { RoomProps } from "./room-props.ts";

export function Emotes({ actions }: Pick<RoomProps, "actions">): JSX.Element {
  return (
    <div class="emotes">
      {EMOTES.map((emote) => (
        <button
          key={emote}
          type="button"
          aria-label={`Emote: ${emote}`}
          onClick={() => actions.sendEmote(emote)}
        >
          {EMOJI[emote]}
        </button>
      ))}
    </div>
  );
}

export function Chat({ state, actions, room }: RoomProps): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const count = state.chatCount.value;
  useLayoutEffect(() => {
    if (count > 0) log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [count]);

  const send = (event: Event): void => {
    event.preventDefault();
    const input = field.current as HTMLInputElement;
    if (input.value.trim()) actions.sendChat(input.value);
    input.value = "";
    // During a match, leave the field so that the keys steer again.
    if (state.inMatch.value) input.blur();
  };
  return (
    <section class="chat" aria-label="Chat">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <div class="log" role="log" aria-label="Messages" tabIndex={0} ref={log}>
        {state.chatLines.value.map(({ key, name, text }) => (
          <p key={key}>
            <bdi class="speaker">{name}</bdi> <bdi>{text}</bdi>
          </p>
        ))}
      </div>
      <Emotes actions={actions} />
      {room.chat && (
        <form class="row" onSubmit={send}>
          <input
            ref={field}
            class="grow"
            dir="auto"
            aria-label="Message"
            placeholder="Say something"
            autocomplete="off"
            maxLength={MAX_CHAT_LETTERS}
            onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
          />
          <button type="submit" class="icon-button" aria-label="Send">
            <Icon name="send" />
          </button>
        </form>
      )}
    </section>
  );
}
