// Everything that screens can know about the room, as signals. A component is redrawn when a signal that it reads
// changes, so none of these holds a snapshot: each holds only what some part of the page shows.
import { computed, type ReadonlySignal } from "@preact/signals";
import type { Phase } from "../../../shared/protocol/constants.ts";
import type { MemberInfo, RoomInfo } from "../../../shared/protocol/server-messages.ts";
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { Terrain } from "../../../shared/rules/terrain.ts";
import type { Picture } from "../../board/painter.ts";
import type { Crash } from "../../features/coach/recorder.ts";
import { MAX_LOCAL_PLAYERS } from "../../input/keyboard.ts";
import { computedByValue } from "../../platform/signals.ts";
import type { LinkStatus } from "../../session/link.ts";
import { t } from "../../words/t.ts";
import { countdownNumber, describeOutcome, isGameOver } from "../wording/events.ts";
import type { BoostControl } from "../wording/powers.ts";
import { openingTip } from "../wording/powers.ts";
import type { ChatLine, OwnLine } from "./chat-log.ts";
import { type FeedLine, IN_LOBBY } from "./commentary.ts";
import {
  type BoostState,
  boostStateOf,
  type Clocks,
  clocksOf,
  effectsOf,
  figuresOf,
  finalResults,
  type MatchStandings,
  type OwnEffect,
  type PlayerFigures,
  savedBoostOf,
  standingsOf,
} from "./figures.ts";
import type { LocalPlayers, ScreenMode } from "./local-players.ts";
import { isInFirstGame } from "./quick-play.ts";

interface MatchProgress {
  /** As of the latest tick. The room's own `phase` comes in another message, a moment sooner or later. */
  phase: Phase;
  countdown: number | null;
  /** Whether the round's clock has started. A countdown also follows a pause. */
  underWay: boolean;
  /** Who won the round or the match, in words. It is empty until that is decided. */
  outcome: string;
}

interface OwnSnake {
  alive: boolean;
  lives: number | null;
  /** Whether it stands still until the player's first key. */
  awaitsKey: boolean;
  /** How it died, in words, until it is back. */
  death: string | null;
}

/** Where a field is about one player, it is the first at this screen. */
export interface RoomState {
  readonly mode: ScreenMode;
  status: ReadonlySignal<LinkStatus>;
  pingMs: ReadonlySignal<number | null>;
  notice: ReadonlySignal<string | null>;
  /** Why the room ended the visit, in the server's words. */
  endReason: ReadonlySignal<string | null>;

  /** `null` until the room has admitted this screen. */
  room: ReadonlySignal<RoomInfo | null>;
  terrain: ReadonlySignal<Terrain | null>;
  inLobby: ReadonlySignal<boolean>;
  inMatch: ReadonlySignal<boolean>;

  /** The players at this screen, in the order of their key sets. */
  seats: ReadonlySignal<{ id: string | null; name: string | undefined }[]>;
  ownIds: ReadonlySignal<string[]>;
  /** The id of the snake that the page calls "you", if there is just one. */
  you: ReadonlySignal<string | null>;
  member: ReadonlySignal<MemberInfo | undefined>;
  /** Whether anyone at this screen is the host. */
  isHost: ReadonlySignal<boolean>;
  /** Whether this screen may pick the next game: the host's may, and so may a party's first phone. */
  picksGame: ReadonlySignal<boolean>;
  /** Whether this is a newcomer's own first game. A friend who joins it sees an ordinary match. */
  inFirstGame: ReadonlySignal<boolean>;
  isPlayer: ReadonlySignal<boolean>;
  /** Whether anyone at this screen has a seat. */
  anyonePlays: ReadonlySignal<boolean>;
  /** Whether someone here plays in a match that is running or counting down. */
  isSteering: ReadonlySignal<boolean>;
  /** Whether someone here steers in a game with a boost. */
  hasBoost: ReadonlySignal<boolean>;
  /** Whether all the players at this screen are ready. */
  isReady: ReadonlySignal<boolean>;
  /** The names of those here who watch, and could ask for a seat. */
  onlookers: ReadonlySignal<string[]>;
  /** Whether leaving now would give up a snake in a running match. */
  hasStake: ReadonlySignal<boolean>;
  canPause: ReadonlySignal<boolean>;
  canRetry: ReadonlySignal<boolean>;
  canAddPlayer: ReadonlySignal<boolean>;

  /** `null` until the first tick arrives. */
  progress: ReadonlySignal<MatchProgress | null>;
  clocks: ReadonlySignal<Clocks | null>;
  /** The running order in play, and the server's result once the match is over. */
  standings: ReadonlySignal<MatchStandings>;
  /** One signal for each seat that a screen can have. An empty seat's holds `null`. */
  figures: ReadonlySignal<PlayerFigures | null>[];
  ownSnake: ReadonlySignal<OwnSnake | null>;
  /** By seat. */
  boosts: ReadonlySignal<BoostState[]>;
  /** By seat: the boost that is free or already paid for, as a share of the most that can be saved. */
  savedBoosts: ReadonlySignal<number[]>;
  effects: ReadonlySignal<OwnEffect[]>;
  /** A few words on the pickup that a player here has just taken, or else on how this game works. */
  tip: ReadonlySignal<string | undefined>;
  /** The wave that has just come, or the giant that is about to. */
  banner: ReadonlySignal<string | undefined>;
  /** Whether nobody here has a snake that is alive or coming back. */
  isWatching: ReadonlySignal<boolean>;
  /** Whether anybody here has a living snake. */
  isOnBoard: ReadonlySignal<boolean>;
  /** Whether a snake here is in play in a match that cannot be paused for it. */
  mustSeeBoard: ReadonlySignal<boolean>;
  followedId: ReadonlySignal<string | null>;
  feed: ReadonlySignal<FeedLine[]>;
  /** The latest thing for a screen reader to say. */
  announcement: ReadonlySignal<string>;
  /** For the results: how each player here lost their last life, in words. Nobody who is told "You win" is listed. */
  ownDeaths: ReadonlySignal<{ id: string; text: string }[]>;
  crash: ReadonlySignal<Crash | null>;
  /** The parts of that crash that are still being filled in for a moment after it. */
  crashKeys: ReadonlySignal<Pick<Crash, "presses" | "arrivals"> | null>;

  chatLines: ReadonlySignal<ChatLine[]>;
  /** How many lines have been shown in all, including those since dropped. */
  chatCount: ReadonlySignal<number>;
  chatDraft: ReadonlySignal<string>;
  unsentLines: ReadonlySignal<OwnLine[]>;
  mutedIds: ReadonlySignal<ReadonlySet<string>>;

  /** What the board shows at this instant. It differs on every frame, so it is not a signal. */
  picture(): Picture | null;
  /** Hands over each tick as it arrives, drawn or not. Returns the function that stops it. */
  onSnapshot(listener: (snapshot: Snapshot) => void): () => void;
}

const hasFreeSeat = ({ locked, challenge, players, settings }: RoomInfo): boolean =>
  !locked && !challenge && players.length < settings.maxPlayers;

function boostControlOf({ mode, sessions }: LocalPlayers, hasTouch: boolean): BoostControl {
  if (sessions.length > 1) return "ownKey";
  return mode === "controller" || hasTouch ? "button" : "space";
}

export function createRoomState(local: LocalPlayers, hasTouch = false): RoomState {
  const { main, commentary, chat } = local;
  const onEachEvent =
    <T>(read: () => T) =>
    (): T => {
      // Reading the revision subscribes to it.
      void local.revision.value;
      return read();
    };
  /** Changes when the contents of the result do. */
  const watch = <T>(read: () => T): ReadonlySignal<T> => computedByValue(onEachEvent(read));
  /** For large objects: changes when the result is another object. */
  const watchObject = <T>(read: () => T): ReadonlySignal<T> => computed(onEachEvent(read));

  const hasStake = watch(() => local.hasStake);
  const canPause = watch(() => local.hasStake && main.room?.players.length === 1);
  const isSteering = watch(() => local.hasStake && main.room?.phase !== "paused");
  const isOnBoard = watch(() => local.sessions.some(({ snake }) => snake?.alive));

  return {
    mode: local.mode,
    status: watch(() => main.status),
    pingMs: watch(() => main.pingMs),
    notice: local.notices.text,
    endReason: local.endReason,

    room: local.room,
    terrain: watchObject(() => main.terrain),
    inLobby: watch(() => main.room?.phase === "lobby" || main.snapshot?.phase === "lobby"),
    inMatch: watch(() => main.inMatch),

    seats: watch(() => local.sessions.map(({ playerId, member }) => ({ id: playerId, name: member?.name }))),
    ownIds: watch(() => local.ownIds),
    you: watch(() => local.you),
    member: watch(() => main.member),
    isHost: watch(() => local.host !== undefined),
    picksGame: watch(() => local.host !== undefined || main.room?.pickerId === main.member?.id),
    inFirstGame: watch(() => isInFirstGame(local)),
    isPlayer: watch(() => main.isPlayer),
    anyonePlays: watch(() => local.playing.length > 0),
    isSteering,
    hasBoost: watch(() => isSteering.value && !!main.room?.settings.boost),
    isReady: watch(() => local.isReady),
    onlookers: watch(() => local.onlookers.flatMap(({ member }) => member?.name ?? [])),
    hasStake,
    canPause,
    canRetry: watch(() => main.isPlayer && !!main.room?.challenge),
    canAddPlayer: watch(
      () =>
        local.mode === "normal" &&
        main.isPlayer &&
        local.sessions.length < MAX_LOCAL_PLAYERS &&
        !!main.room &&
        hasFreeSeat(main.room),
    ),

    progress: watch(() => {
      const { snapshot } = main;
      if (!snapshot) return null;
      const outcome = describeOutcome(snapshot, local.you);
      return {
        phase: snapshot.phase,
        countdown: countdownNumber(snapshot),
        underWay: snapshot.elapsedMs > 0,
        outcome,
      };
    }),
    clocks: watch(() => main.room && clocksOf(main.snapshot, main.room.settings)),
    standings: watch(() => standingsOf(main.snapshot, finalResults(main))),
    figures: Array.from({ length: MAX_LOCAL_PLAYERS }, (_, seat) =>
      watch(() => {
        const session = local.sessions[seat];
        return session ? figuresOf(session) : null;
      }),
    ),
    ownSnake: watch(() => {
      if (!main.snake) return null;
      const { id, alive, lives, direction } = main.snake;
      return { alive, lives, awaitsKey: direction === null, death: commentary.deaths.get(id)?.() ?? null };
    }),
    boosts: watch(() => local.sessions.map(boostStateOf)),
    savedBoosts: watch(() => local.sessions.map(savedBoostOf)),
    effects: watch(() => local.sessions.flatMap(effectsOf)),
    tip: watch(() => commentary.tip?.text ?? openingTip(main, boostControlOf(local, hasTouch))),
    banner: watch(() => commentary.banner?.text),
    isWatching: watch(() => local.isWatching),
    isOnBoard,
    mustSeeBoard: computed(() => hasStake.value && isOnBoard.value && !canPause.value),
    followedId: local.followedId,
    feed: watch(() => commentary.feed),
    // A cup has no lobby, and announces its own stages.
    announcement: watch(() =>
      main.room?.cup && commentary.announcement === t(IN_LOBBY) ? "" : commentary.announcement,
    ),
    ownDeaths: watch(() =>
      local.sessions.flatMap(({ snake, snapshot }) => {
        if (snake?.lives !== 0) return [];
        const { id } = snake;
        const text = commentary.deaths.get(id)?.();
        const hasWon = snapshot?.outcome?.matchWinners?.includes(id) && !isGameOver(snapshot, local.you);
        return text && !hasWon ? { id, text } : [];
      }),
    ),
    crash: watchObject(() => local.crash),
    crashKeys: watch(
      () => local.crash && { presses: [...local.crash.presses], arrivals: local.crash.arrivals },
    ),

    chatLines: chat.lines,
    chatCount: chat.count,
    chatDraft: chat.draft,
    unsentLines: chat.unsent,
    mutedIds: chat.mutedIds,

    picture: () => local.picture(),
    onSnapshot(listener) {
      const latest = watchObject(() => main.snapshot);
      return latest.subscribe((snapshot) => snapshot && listener(snapshot));
    },
  };
}
