import type { ComponentChildren, JSX } from "preact";
import { BoardCanvas } from "../../board/board-canvas.tsx";
import { hasTouch } from "../../platform/appearance.ts";
import { preferences } from "../../platform/preferences.ts";
import { Logo } from "../../ui/icon.tsx";
import { lazyExtra } from "../../ui/lazy.tsx";
import { shownName } from "../../words/names.ts";
import { t } from "../../words/t.ts";
import { Slot } from "../feature.tsx";
import { Chat } from "../panels/chat.tsx";
import { Invite } from "../panels/invite.tsx";
import { Toolbar } from "../panels/toolbar.tsx";
import type { RoomProps } from "../room-props.ts";
import { hasCompany } from "../state/figures.ts";
import { gameName, roomTitle } from "../wording/room.ts";
import { SkipButton } from "./first-game.tsx";
import { MatchClock, PlayerStats } from "./hud.tsx";
import { Notes } from "./notes.tsx";
import { Overlay } from "./overlay.tsx";
import { BoostButton, BoostLight } from "./powers.tsx";
import { Standings } from "./standings.tsx";
import { Pad, SwipeArea } from "./touch.tsx";
import "./game.css";

const OutOfPlay = lazyExtra(async () => (await import("../panels/out-of-play.tsx")).OutOfPlay);

function LiveStandings({ state, actions, room, director }: RoomProps): JSX.Element {
  return (
    <Standings
      standings={state.standings}
      settings={room.settings}
      ownIds={state.ownIds.value}
      crowned={director?.crowned}
      players={director?.othersWatch ? [] : room.players}
      follower={state.isWatching.value ? { followedId: state.followedId, follow: actions.follow } : null}
    />
  );
}

/** Shown while there is someone to talk to, and also while a message is half written. */
function SideChat(props: RoomProps): JSX.Element | null {
  const { state, room } = props;
  return hasCompany(room, state.ownIds.value) || state.chatDraft.value ? <Chat {...props} /> : null;
}

const PARTY_LINES = 4;

/** The latest chat and emotes from the phones at a party. */
function PartyChat({ state }: RoomProps): JSX.Element {
  return (
    <div class="party-chat" role="log" aria-label={t("Messages")}>
      {state.chatLines.value.slice(-PARTY_LINES).map(({ key, name, text }) => (
        <p key={key}>
          <bdi class="speaker">{shownName(name)}</bdi> <bdi>{text}</bdi>
        </p>
      ))}
    </div>
  );
}

interface GameProps extends RoomProps {
  /** Goes among the figures above the board. */
  label?: ComponentChildren;
  /** For a screen that only watches: takes the place of the notes and the touch controls. */
  sidelines?: ComponentChildren;
  /** Takes the place of the line that gives the goal. */
  goal?: ComponentChildren;
  /** Lies over the board between matches, in place of the usual results. */
  results?: ComponentChildren;
}

/** The screen during a match and its results. It reads no signal that a tick changes; its small parts do. */
export function Game({ label, sidelines, goal, results, ...props }: GameProps): JSX.Element {
  const { state, room } = props;
  const party = state.mode === "party";
  const steers = state.isPlayer.value && !sidelines;
  const withPad = preferences.value.pad && steers;
  const { boost } = room.settings;
  const withBoost = boost && steers && (withPad || hasTouch());
  return (
    <div class={`game ${state.mode} ${withPad ? "with-pad" : ""} ${withBoost ? "with-boost" : ""}`}>
      <header class="hud">
        <h1 class="unseen">
          {roomTitle(room)}: {gameName(room, props.director?.title)}
        </h1>
        {party ? (
          <Logo />
        ) : (
          state.figures.map((figures, seat) => (
            <PlayerStats key={seat} figures={figures} settings={room.settings}>
              {boost && !(withBoost && seat === 0) && <BoostLight {...props} seat={seat} />}
            </PlayerStats>
          ))
        )}
        {label}
        <MatchClock clocks={state.clocks} />
        {state.inFirstGame.value && <SkipButton {...props} />}
      </header>
      <Toolbar {...props} />
      {sidelines || <Notes {...props} goal={goal} />}
      <SwipeArea>
        <div class="board">
          <BoardCanvas pictureAt={state.picture} label={t("The board")} turns={!party} />
          <Overlay {...props} results={results} />
        </div>
        {withPad && <Pad instant />}
      </SwipeArea>
      {withBoost && <BoostButton {...props} />}
      <OutOfPlay {...props} />
      <aside class="side">
        <LiveStandings {...props} />
        <Slot {...props} name="side" />
        {party ? <PartyChat {...props} /> : <SideChat {...props} />}
        {party && <Invite {...props} />}
      </aside>
    </div>
  );
}
