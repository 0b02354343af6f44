import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { EMOJI } from "../../board/palette.ts";
import { useShownFor } from "../../ui/hooks.ts";
import { shownName } from "../../words/names.ts";
import type { RoomProps } from "../room-props.ts";
import type { ChatLine } from "../state/chat-log.ts";
import "./cheers.css";

const CHEER_MS = 2600;
const MAX_CHEERS = 12;

const isEmote = (text: string): boolean => Object.values(EMOJI).includes(text);

/** `onBoard` says that its sender has a snake to show it. Only its value as the line arrives counts. */
function Cheer({
  line: { key, name, text },
  onBoard,
}: {
  line: ChatLine;
  onBoard: boolean;
}): JSX.Element | null {
  const [wasOnBoard] = useState(onBoard);
  const isOver = useShownFor(CHEER_MS);
  if (isOver || wasOnBoard) return null;
  // Cheers take turns at the two sides of the screen, and in each lane there, so that they seldom overlap.
  const lane = Math.floor(key / 2);
  const style = {
    [key % 2 ? "right" : "left"]: `${1 + (lane % 2) * 2}%`,
    bottom: `${8 + ((lane * 2) % 5) * 13}%`,
    animationDuration: `${CHEER_MS}ms`,
  };
  return (
    <p style={style}>
      {isEmote(text) ? <i>{text}</i> : <bdi class="words">{text}</bdi>}
      <bdi class="name">{shownName(name)}</bdi>
    </p>
  );
}

/** Emotes float up the screen, for people who have no snake to show them. `withWords` floats chat as well. */
export function Cheers({ state, withWords }: RoomProps & { withWords?: true }): JSX.Element {
  const [firstKey] = useState(state.chatCount.peek());
  const lines = state.chatLines.value.filter(
    ({ key, text }) => key >= firstKey && (withWords || isEmote(text)),
  );
  const isOnBoard = ({ id }: ChatLine): boolean =>
    state.inMatch.peek() && state.standings.peek().snakes.some((snake) => snake.id === id && snake.alive);
  return (
    <div class="cheers" aria-hidden="true">
      {lines.slice(-MAX_CHEERS).map((line) => (
        <Cheer key={line.key} line={line} onBoard={isOnBoard(line)} />
      ))}
    </div>
  );
}
