// Everything that screens can know about the room, as signals. A component is redrawn when a signal that it reads
// changes, so none of these holds a snapshot: each holds only what some part of the page shows.
import { computed, type ReadonlySignal, type Signal } from "@preact/signals";
import { dequal } from "dequal/lite";
import type { SnakeSnapshot, Snapshot } from "../../../shared/protocol/snapshot.ts";
import { BOOST, canBoost } from "../../../shared/rules/pace.ts";
import type { Picture } from "../../board/picture.ts";
import { MAX_LOCAL_PLAYERS } from "../../input/keyboard.ts";
import { preferences } from "../../platform/preferences.ts";
import type { Lead } from "../../session/lead.ts";
import { t } from "../../words/t.ts";
import { countdownNumber, describeOutcome, isGameOver } from "../wording/events.ts";
import { type BoostControl, openingTip } from "../wording/powers.ts";
import type { ChatLog } from "./chat-log.ts";
import { type Commentary, IN_LOBBY } from "./commentary.ts";
import { clocksOf, figuresOf, finalResults, ownFiguresOf, standingsOf } from "./figures.ts";
import type { Notices } from "./notices.ts";
import type { Seats } from "./seats.ts";

/** The part of a feature's `Director` that the room's state needs. */
export interface DirectorFacts {
  runsItself?: boolean;
  soloPath?: string;
  crowned?: { ids: string[] };
}

/** What the room's state, its actions and its picture are built on. */
export interface RoomParts {
  seats: Seats;
  chat: ChatLog;
  notices: Notices;
  commentary: Commentary;
  lead: Lead;
  /** The snake that a spectator follows. */
  followedId: Signal<string | null>;
  /** `null` in free play. */
  director: ReadonlySignal<DirectorFacts | null>;
}

/** Where a field is about one player, it is the first at this screen. */
export type RoomState = ReturnType<typeof createRoomState>;

export function createRoomState(parts: RoomParts, picture: () => Picture | null, hasTouch: boolean) {
  const { seats, chat, notices, commentary, director } = parts;
  const { room, snapshot, member, isPlayer } = seats.main;
  const isHost = computed(() => !!seats.host.value);
  const isSteering = computed(() => seats.hasStake.value && room.value?.phase !== "paused");
  const canPause = computed(() => seats.hasStake.value && room.value?.players.length === 1);
  const isOnBoard = computed(() => seats.all.value.some(({ snake }) => snake.value?.alive));
  const runsItself = computed(() => !!director.value?.runsItself);

  return {
    ...matchSignals(parts, hasTouch),
    mode: seats.mode,
    status: seats.main.status,
    pingMs: seats.main.pingMs,
    notice: notices.text,
    endReason: notices.endReason,

    /** `null` until the room has admitted this screen. */
    room,
    terrain: seats.main.terrain,
    inLobby: computed(() => room.value?.phase === "lobby" || snapshot.value?.phase === "lobby"),
    inMatch: seats.main.inMatch,
    /** Whether the room goes from one match to the next with no lobby. */
    runsItself,

    /** The players at this screen, in the order of their key sets. */
    seats: computed(() =>
      seats.all.value.map(({ id, member }) => ({ id: id.value, name: member.value?.name })),
    ),
    ownIds: seats.ids,
    you: seats.you,
    member,
    isPlayer,
    /** Whether anyone at this screen is the host. */
    isHost,
    /** Whether this screen hosts, and not merely while the room's creator is away. */
    ownsRoom: computed(() => isHost.value && !member.value?.acting),
    /** Whether this screen may pick the next game: the host's may, and so may a party's first phone. */
    picksGame: computed(() => isHost.value || room.value?.pickerId === member.value?.id),
    /** Whether this is a newcomer's own first game. A friend who joins it sees an ordinary match. */
    inFirstGame: computed(() => isHost.value && !!room.value?.firstGame),
    anyonePlays: computed(() => seats.playing.value.length > 0),
    /** Whether someone here plays in a match that is running or counting down. */
    isSteering,
    /** Whether someone here steers in a game with a boost. */
    hasBoost: computed(() => isSteering.value && !!room.value?.settings.boost),
    /** Whether all the players at this screen are ready. */
    isReady: computed(
      () => seats.playing.value.length > 0 && seats.playing.value.every(({ member }) => member.value?.ready),
    ),
    /** The names of those here who watch, and could ask for a seat. */
    onlookers: computed(() => seats.onlookers.value.flatMap(({ member }) => member.value?.name ?? [])),
    hasStake: seats.hasStake,
    isWatching: seats.isWatching,
    followedId: parts.followedId,
    canPause,
    /** Whether a snake here is in play in a match that cannot be paused for it. */
    mustSeeBoard: computed(() => seats.hasStake.value && isOnBoard.value && !canPause.value),
    canRetry: computed(() => isPlayer.value && !!director.value?.soloPath),
    canAddPlayer: computed(() => {
      if (!room.value || !isPlayer.value || seats.mode !== "normal") return false;
      const { locked, players, settings } = room.value;
      const hasFreeSeat = !locked && !director.value?.soloPath && players.length < settings.maxPlayers;
      return hasFreeSeat && seats.all.value.length < MAX_LOCAL_PLAYERS;
    }),

    /** The latest thing for a screen reader to say. */
    announcement: computed(() => {
      const text = commentary.announcement.value;
      return runsItself.value && text === t(IN_LOBBY) ? "" : text;
    }),
    chatLines: chat.lines,
    chatCount: chat.count,
    chatDraft: chat.draft,
    unsentLines: chat.unsent,
    mutedIds: chat.mutedIds,

    /** What the board shows at this instant. It differs on every frame, so it is not a signal. */
    picture,
    lead: parts.lead,
    onEvent: seats.onEvent,
    /** Hands over the present tick, and each that follows. Returns the way to stop. */
    onSnapshot: (listener: (snapshot: Snapshot) => void): (() => void) =>
      snapshot.subscribe((latest) => latest && listener(latest)),
  };
}

/**
 * Like `computed`, but a result with the same contents as the last one is no change. Every tick builds new
 * objects, and this keeps them from redrawing a component that would look the same.
 */
export function computedByValue<T>(compute: () => T): ReadonlySignal<T> {
  let last: T;
  return computed(() => {
    const value = compute();
    if (!dequal(value, last)) last = value;
    return last;
  });
}

function boostStateOf(snake: SnakeSnapshot | undefined): "ready" | "on" | "short" {
  if (!snake?.alive) return "ready";
  return snake.boosting ? "on" : canBoost(snake.fuel, snake.body.length) ? "ready" : "short";
}

/** The figures that are cut afresh from each tick. */
function matchSignals({ seats, commentary }: RoomParts, hasTouch: boolean) {
  const { id, room, terrain, snapshot, snake } = seats.main;
  const snakes = computed(() => seats.all.value.map((seat) => seat.snake.value));
  const isDecided = computed(() => !!snapshot.value?.outcome);
  const boostControl = computed((): BoostControl => {
    if (preferences.value.steering === "turns") return "turn";
    if (seats.all.value.length > 1) return "ownKey";
    return seats.mode === "controller" ? "button" : hasTouch ? "tap" : "space";
  });

  const clocks = computedByValue(() => room.value && clocksOf(snapshot.value, room.value.settings));

  return {
    /** `null` until the first tick arrives. */
    progress: computedByValue(() => {
      const latest = snapshot.value;
      if (!latest) return null;
      return {
        /** The room's own `phase` comes in another message, a moment sooner or later. */
        phase: latest.phase,
        countdown: countdownNumber(latest),
        /** Whether the round's clock has started. A countdown also follows a pause. */
        underWay: latest.elapsedMs > 0,
        /** Who won the round or the match, in words. It is empty until that is decided. */
        outcome: describeOutcome(latest, seats.you.value),
      };
    }),
    clocks,
    finale: computedByValue(() => clocks.value?.finale),
    /** The running order in play, and the server's result once the match is over. */
    standings: computedByValue(() =>
      standingsOf(snapshot.value, finalResults({ room: room.value, snapshot: snapshot.value })),
    ),
    /** One signal for each seat that a screen can have. An empty seat's holds `null`. */
    figures: Array.from({ length: MAX_LOCAL_PLAYERS }, (_, index) =>
      computedByValue(() => {
        const seat = seats.all.value[index];
        if (!seat) return null;
        const ofMode = ownFiguresOf({ snake: seat.snake.value, snapshot: snapshot.value, room: room.value });
        return figuresOf(seat.snake.value, seat.member.value, seat.session.segments, ofMode);
      }),
    ),
    ownSnake: computedByValue(() => {
      if (!snake.value) return null;
      const { id, alive, lives, direction } = snake.value;
      return { alive, lives, awaitsKey: direction === null, death: commentary.deaths.get(id)?.() ?? null };
    }),
    /** For the results: how each player here lost their last life, in words. Nobody who is told "You win" is listed. */
    ownDeaths: computedByValue(() =>
      snakes.value.flatMap((own) => {
        const latest = snapshot.value;
        if (own?.lives !== 0) return [];
        const text = commentary.deaths.get(own.id)?.();
        const hasWon =
          latest?.outcome?.matchWinners?.includes(own.id) && !isGameOver(latest, seats.you.value);
        return text && !hasWon ? { id: own.id, text } : [];
      }),
    ),
    /** By seat. */
    boosts: computedByValue(() => snakes.value.map((own) => (isDecided.value ? "ready" : boostStateOf(own)))),
    /** By seat: the boost that is free or already paid for, as a share of the most that can be saved. */
    savedBoosts: computedByValue(() =>
      snakes.value.map((own) => (own?.alive ? own.fuel / BOOST.mostSaved : 0)),
    ),
    effects: computedByValue(() => {
      const elapsedMs = snapshot.value?.elapsedMs;
      if (!elapsedMs || isDecided.value) return [];
      return snakes.value.flatMap((own, seat) =>
        (own?.effects ?? []).map(({ kind, untilMs }) => ({
          seat,
          kind,
          secondsLeft: Math.ceil((untilMs - elapsedMs) / 1000),
        })),
      );
    }),
    feed: commentary.feed,
    banner: computed(() => commentary.banner.value?.text),
    /** A few words on the pickup that a player here has just taken, or else on how this game works. */
    tip: computed(() => {
      const seen = { snapshot: snapshot.value, room: room.value, terrain: terrain.value, playerId: id.value };
      return commentary.tip.value?.text ?? openingTip(seen, boostControl.value);
    }),
  };
}
