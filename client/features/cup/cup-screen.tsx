import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useDeadline } from "../../room/panels/start-button.tsx";
import type { RoomProps } from "../../room/room-props.ts";
import { Break } from "./break.tsx";
import { InPlay } from "./in-play.tsx";
import type { CupProps } from "./parts.tsx";
import { announceCup } from "./progress.ts";
import "./cup.css";

/** How long the board and its result stay after a game. It also keeps buttons from under thumbs that still steer. */
const RESULT_MS = 2000;

/** Whether to show the game: while it is played, and for a moment after it has been played to its end. */
function useShowsGame({ cup, room }: CupProps): boolean {
  const isPlaying = cup.stage === "playing";
  const [wasPlaying, setWasPlaying] = useState(isPlaying);
  useEffect(() => {
    const timer = setTimeout(() => setWasPlaying(isPlaying), isPlaying ? 0 : RESULT_MS);
    return () => clearTimeout(timer);
  }, [isPlaying]);
  return isPlaying || (wasPlaying && room.phase === "results");
}

/** A screen reader says only what changes in a live region, so this one starts empty. */
function Announcement({ text }: { text: string }): JSX.Element {
  const [said, setSaid] = useState("");
  useEffect(() => setSaid(text), [text]);
  return (
    <p class="unseen" aria-live="polite">
      {said}
    </p>
  );
}

function Steps(props: CupProps): JSX.Element {
  const { cup, state } = props;
  const nextAt = useDeadline(cup.nextInMs, cup);
  const showsGame = useShowsGame(props);
  // While a game's result shows, keep drawing the cup as it was during play, so that nothing round the board moves.
  const inPlay = useRef(cup);
  if (cup.stage === "playing") inPlay.current = cup;
  return (
    <>
      {showsGame ? <InPlay {...props} cup={inPlay.current} /> : <Break {...props} nextAt={nextAt} />}
      <Announcement text={announceCup(showsGame ? inPlay.current : cup, state.you.value)} />
    </>
  );
}

/** A room's whole screen for as long as it has a cup. */
export function CupScreen(props: RoomProps): JSX.Element | null {
  return props.room.cup && <Steps {...props} cup={props.room.cup} />;
}
