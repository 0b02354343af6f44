import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import {
  EMOTES,
  type Emote,
  MAX_CHAT_LETTERS,
  PHRASE_IDS,
  PHRASES,
} from "../../../shared/protocol/constants.ts";
import { msg } from "../../../shared/words.ts";
import { EMOJI } from "../../board/palette.ts";
import { hasTouch } from "../../platform/appearance.ts";
import { Icon, IconButton } from "../../ui/icon.tsx";
import { shownName } from "../../words/names.ts";
import { rich, t } from "../../words/t.ts";
import type { RoomProps } from "../room-props.ts";
import "./chat.css";

const EMOTE_LABELS: Record<Emote, string> = {
  wave: msg("Emote: wave"),
  laugh: msg("Emote: laugh"),
  wow: msg("Emote: wow"),
  cry: msg("Emote: cry"),
  fire: msg("Emote: fire"),
  "good-game": msg("Emote: good-game"),
};

export function Emotes({
  actions,
  children,
}: Pick<RoomProps, "actions"> & { children?: ComponentChildren }): JSX.Element {
  return (
    <div class="emotes">
      {EMOTES.map((emote) => (
        <button
          key={emote}
          type="button"
          aria-label={t(EMOTE_LABELS[emote])}
          onClick={() => actions.sendEmote(emote)}
        >
          {EMOJI[emote]}
        </button>
      ))}
      {children}
    </div>
  );
}

function Phrases({ actions }: RoomProps): JSX.Element {
  return (
    <div class="phrases">
      {PHRASE_IDS.map((phrase) => (
        <button key={phrase} type="button" class="small" onClick={() => actions.sendPhrase(phrase)}>
          {t(PHRASES[phrase])}
        </button>
      ))}
    </div>
  );
}

/** The selection in a focused field that has just been removed, for the field that replaces it. */
let handedOver: [start: number | null, end: number | null] | null = null;

/** A ref that carries the focus and the caret from the lobby's field to the game's, and back. */
function keepFocus(field: HTMLInputElement | null): (() => void) | undefined {
  if (!field) return undefined;
  if (handedOver) {
    field.focus({ preventScroll: true });
    field.setSelectionRange(...handedOver);
  }
  return () => {
    if (document.activeElement !== field) return;
    handedOver = [field.selectionStart, field.selectionEnd];
    queueMicrotask(() => {
      handedOver = null;
    });
  };
}

/** `onClose` is given when the chat is in a dialog. */
type ChatProps = RoomProps & { onClose?(): void };

function ChatForm({ state, actions, onClose }: ChatProps): JSX.Element {
  const send = (event: Event): void => {
    event.preventDefault();
    if (!actions.sendChatDraft() || !state.hasStake.value) return;
    // During a match, give the keys back to the snake.
    (document.activeElement as HTMLElement).blur();
    onClose?.();
  };
  return (
    <form class="row" onSubmit={send}>
      <input
        ref={keepFocus}
        class="grow"
        dir="auto"
        aria-label={t("Message")}
        placeholder={t("Say something")}
        autocomplete="off"
        // On a phone, the keyboard would cover the messages.
        autofocus={onClose && !hasTouch()}
        maxLength={MAX_CHAT_LETTERS}
        value={state.chatDraft.value}
        onInput={(event) => actions.setChatDraft(event.currentTarget.value)}
      />
      <button type="submit" class="icon-button" aria-label={t("Send")}>
        <Icon name="send" />
      </button>
    </form>
  );
}

/** The lines that did not get through, each to be sent again or thrown away. */
function Unsent({ state, actions }: RoomProps): JSX.Element | null {
  const lines = state.unsentLines.value;
  if (lines.length === 0) return null;
  return (
    <ul class="unsent" aria-label={t("Not sent")}>
      {lines.map((line) => (
        <li key={line.key}>
          <span class="grow">
            <small>{t("Not sent")}</small> <bdi>{line.text}</bdi>
          </span>
          <IconButton
            class="small"
            icon="again"
            label={t("Send again")}
            onClick={() => actions.sendAgain(line)}
          />
          <IconButton
            class="small"
            icon="close"
            label={t("Discard")}
            onClick={() => actions.discardUnsent(line)}
          />
        </li>
      ))}
    </ul>
  );
}

export function Chat(props: ChatProps): JSX.Element {
  const { state, actions, room } = props;
  const log = useRef<HTMLDivElement>(null);
  const count = state.chatCount.value;
  const unsentCount = state.unsentLines.value.length;
  // Where typing is easy, the set phrases stay out of the way until they are asked for.
  const foldsPhrases = room.phrases && room.chat && !hasTouch();
  const [isUnfolded, setUnfolded] = useState(false);
  useLayoutEffect(() => {
    if (count + unsentCount > 0) log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [count, unsentCount]);

  return (
    <section class="chat" aria-label={t("Chat")}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard */}
      <div class="log" role="log" aria-label={t("Messages")} tabIndex={0} ref={log}>
        {state.chatLines.value.map(({ key, name, text }) => (
          <p key={key} class={name ? "" : "from-server"}>
            <bdi class="speaker">{shownName(name)}</bdi> <bdi>{text}</bdi>
          </p>
        ))}
        <Unsent {...props} />
      </div>
      <Emotes actions={actions}>
        {foldsPhrases && (
          <button
            type="button"
            aria-label={t("Set phrases")}
            title={t("Set phrases")}
            aria-expanded={isUnfolded}
            onClick={() => setUnfolded(!isUnfolded)}
          >
            <Icon name="globe" />
          </button>
        )}
      </Emotes>
      {room.phrases && (isUnfolded || !foldsPhrases) && <Phrases {...props} />}
      {room.chat && state.hasStake.value && !hasTouch() && (
        <p class="typing-hint quiet small">
          {rich("{key} goes back to steering", { key: <kbd>{t("Esc")}</kbd> })}
        </p>
      )}
      {room.chat && <ChatForm {...props} />}
    </section>
  );
}
