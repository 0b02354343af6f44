// What one screen hears of a tick, from which side, and how loud.
import type { SnakeSnapshot, Snapshot } from "../../shared/protocol/snapshot.ts";
import { cutOffsIn } from "../../shared/rules/cut-offs.ts";
import { distance, neighbour, type Point, toCell, toPoint } from "../../shared/rules/geometry.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import { areFoes, type GameEvent } from "../../shared/rules/state.ts";
import { finaleBegins } from "../games/finale.ts";
import { askModes } from "../games/text.ts";
import { countdownNumber } from "../room/wording/events.ts";
import type { Lead } from "../session/lead.ts";
import type { Cue, TuneName } from "./tunes.ts";

export interface Listener {
  /** The members at this screen. Without a snake among them, it hears the whole board alike. */
  ownIds: readonly string[];
  /** Set for a phone at a party, where the big screen plays everything else. */
  ownOnly: boolean;
  /** Whether the board is shown a quarter turn to the left. */
  isTurned: boolean;
  /** Set while a round is played out at speed, when only its end is heard. */
  fastForward?: boolean;
}

/** Something that makes a sound. One with no `id` concerns the whole match. */
interface Moment {
  tune: TuneName;
  id?: string;
  cell?: Point;
  rise?: number;
  pan?: number;
}

/** A meal within this time of the last one sounds a step higher. */
const STREAK = { withinMs: 4000, mostSteps: 9 };
const NEAR_MISS_REST_MS = 1500;
export const LAST_SECONDS = 10;
/** A rival fades out over this many cells from the nearest own head. */
const EARSHOT_CELLS = 24;
const LEVELS = { own: 1, match: 0.7, rival: 0.13, watched: 0.3 };
/** How far to the side the board's edges are. A sound in one ear alone is tiring. */
const WIDTH = 0.6;
/** A screen that only watches plays these as loud as the match's own sounds. */
const HEADLINES: readonly TuneName[] = ["death", "kill", "tookLead", "bank"];
const EVENT_TUNES: Partial<Record<GameEvent["type"], TuneName>> = {
  eat: "eat",
  death: "death",
  "extra-life": "life",
  pickup: "pickup",
  spared: "spared",
};

const headOf = ({ snakes }: Snapshot, id: string | undefined): Point | undefined =>
  snakes.find((snake) => snake.id === id)?.body[0];

export const cellsApart = ([ax, ay]: Point, [bx, by]: Point): number => Math.hypot(ax - bx, ay - by);

/** `Infinity` in a round with no clock. */
export const secondsLeft = ({ elapsedMs }: Snapshot, { roundMs }: Settings): number =>
  Math.ceil(((roundMs ?? Infinity) - elapsedMs) / 1000);

/** Where a foe is that this snake has just swerved from, or has brushed heads with. */
function nearMissOf(
  was: SnakeSnapshot,
  snake: SnakeSnapshot,
  { snakes, width, height }: Snapshot,
  { edges }: Settings,
): Point | undefined {
  const [from, head] = [was.body[0], snake.body[0]];
  if (!from || !head || !was.lastMove) return undefined;
  const board = { width, height, edges };
  const foes = snakes.filter((other) => other !== snake && other.alive && areFoes(snake, other));
  const ahead = snake.lastMove !== was.lastMove && neighbour(board, toCell(board, from), was.lastMove);
  if (ahead !== false && foes.some(({ body }) => body.some((cell) => toCell(board, cell) === ahead)))
    return toPoint(board, ahead);
  const isBeside = (cell?: Point): boolean =>
    !!cell && distance(board, toCell(board, cell), toCell(board, head)) === 1;
  return foes.find(({ body, lastMove }) => lastMove !== snake.lastMove && isBeside(body[0]))?.body[0];
}

/** The countdown, the clock, a game's news and the end. */
function matchMoments(
  before: Snapshot,
  snapshot: Snapshot,
  settings: Settings,
  ownIds: readonly string[],
): Moment[] {
  const { outcome, phase } = snapshot;
  if (outcome) {
    if (before.outcome) return [];
    const id = (outcome.matchWinners ?? outcome.winners).find((winner) => ownIds.includes(winner));
    return [id ? { tune: "win", id } : { tune: "end" }];
  }
  const moments: Moment[] = [];
  const count = countdownNumber(snapshot);
  if (count !== null && count !== countdownNumber(before)) moments.push({ tune: "count" });
  if (phase === "playing" && before.phase !== phase) moments.push({ tune: "go" });
  if (finaleBegins(before, snapshot, settings)) moments.push({ tune: "finale" });
  const left = secondsLeft(snapshot, settings);
  // The last seconds swing from side to side like a pendulum, and climb.
  if (left > 0 && left <= LAST_SECONDS && left === secondsLeft(before, settings) - 1)
    moments.push({ tune: "second", rise: Math.floor((LAST_SECONDS - left) / 2), pan: WIDTH * (-1) ** left });

  const hasNews = (id: string | null): boolean => {
    const [old, latest] = [before, snapshot].map((each) => askModes(({ news }) => news?.(each, id)));
    return !!latest && latest !== old;
  };
  const id = ownIds.find(hasNews);
  if (hasNews(null)) moments.push({ tune: "news" });
  else if (id) moments.push({ tune: "news", id });
  return moments;
}

/** Returns how a moment sounds to this listener, which is `null` if it is not heard. */
function earOf(snapshot: Snapshot, listener: Listener): (moment: Moment) => Cue | null {
  const { ownIds, ownOnly, isTurned, fastForward } = listener;
  const heads = ownIds.map((id) => headOf(snapshot, id)).filter((head) => head !== undefined);
  // Someone who is coming back, or has only just crashed, is not yet watching.
  const isWatching =
    !snapshot.snakes.some(({ id, lives }) => ownIds.includes(id) && lives !== 0) &&
    !snapshot.events.some(({ id }) => ownIds.includes(id));
  const [axis, span] = isTurned ? ([1, snapshot.height] as const) : ([0, snapshot.width] as const);

  return ({ tune, id, cell, rise, pan: fixedPan = 0 }) => {
    const isOwn = id !== undefined && ownIds.includes(id);
    if (!isOwn && (ownOnly || (fastForward && tune !== "end"))) return null;
    const nearest = cell && heads.toSorted((a, b) => cellsApart(a, cell) - cellsApart(b, cell))[0];
    // On a large board, what is a few cells to one side of you should still sound so.
    const aside = nearest ? (cell[axis] - nearest[axis]) / EARSHOT_CELLS : 0;
    const side = cell ? WIDTH * ((2 * cell[axis] + 1) / span - 1) + aside : fixedPan;
    const cue = { tune, rise, pan: ownOnly ? 0 : Math.max(-0.9, Math.min(0.9, side)) };
    if (isOwn) return { ...cue, level: LEVELS.own };
    if (id === undefined || (isWatching && HEADLINES.includes(tune))) return { ...cue, level: LEVELS.match };
    if (!nearest) return { ...cue, level: isWatching ? LEVELS.watched : LEVELS.rival, isBackground: true };
    const level = LEVELS.rival * (1 - cellsApart(nearest, cell) / EARSHOT_CELLS);
    return level > 0 ? { ...cue, level, isBackground: true } : null;
  };
}

/** Follows one match after another, tick by tick. */
export class Hearing {
  readonly #lead: Lead;
  /** Each snake's latest meal. Like the near misses, they are forgotten with each round. */
  readonly #meals = new Map<string, { atMs: number; rise: number }>();
  readonly #nearMissAtMs = new Map<string, number>();
  #before: Snapshot | null = null;

  constructor(lead: Lead) {
    this.#lead = lead;
  }

  /** What to play for this tick, the loudest first. The first tick that a page sees is old news. */
  observe(snapshot: Snapshot, settings: Settings, listener: Listener): Cue[] {
    const before = this.#before;
    if (before?.tick === snapshot.tick) return [];
    this.#before = snapshot;
    const change = this.#lead.observe(snapshot, settings);
    if (!before) return [];
    if (snapshot.elapsedMs < before.elapsedMs) {
      this.#meals.clear();
      this.#nearMissAtMs.clear();
    }

    const { ownIds } = listener;
    const moments = [
      ...matchMoments(before, snapshot, settings, ownIds),
      ...cutOffsIn(snapshot, settings).map(
        (id): Moment => ({ tune: "kill", id, cell: headOf(snapshot, id) }),
      ),
      ...snapshot.snakes.flatMap((snake) => this.#momentsOf(snake, before, snapshot, settings, ownIds)),
    ];
    if (change) {
      const cell = headOf(snapshot, change.ids[0]);
      const loser = change.lostIds.find((id) => ownIds.includes(id));
      const leader = change.ids.find((id) => ownIds.includes(id));
      if (loser && !leader) moments.push({ tune: "lostLead", id: loser, cell });
      else moments.push({ tune: "tookLead", id: leader ?? change.ids[0], cell });
    }
    const ear = earOf(snapshot, listener);
    return moments.flatMap((moment) => ear(moment) ?? []).sort((a, b) => b.level - a.level);
  }

  #momentsOf(
    snake: SnakeSnapshot,
    before: Snapshot,
    snapshot: Snapshot,
    settings: Settings,
    ownIds: readonly string[],
  ): Moment[] {
    const { id } = snake;
    const { elapsedMs } = snapshot;
    const head = snake.body[0];
    const isOwn = ownIds.includes(id);
    const events = snapshot.events.filter((event) => event.id === id);
    const moments = events.flatMap(({ type, cell }): Moment | [] => {
      const tune = EVENT_TUNES[type];
      return tune ? { tune, id, cell } : [];
    });
    const ofGame = (isOwn || events.length > 0) && askModes(({ sound }) => sound?.(before, snapshot, [id]));
    if (ofGame) moments.push({ tune: ofGame, id, cell: head ?? events[0]?.cell });

    const was = before.snakes.find((each) => each.id === id);
    // Computer snakes boost and swerve all the time, so only people are heard to.
    if (was?.alive && snake.alive && snapshot.phase === "playing" && (isOwn || !snake.bot)) {
      if (snake.boosting && !was.boosting) moments.push({ tune: "boost", id, cell: head });
      const hasRested = elapsedMs - (this.#nearMissAtMs.get(id) ?? -Infinity) >= NEAR_MISS_REST_MS;
      const cell = hasRested && nearMissOf(was, snake, snapshot, settings);
      if (cell) {
        this.#nearMissAtMs.set(id, elapsedMs);
        moments.push({ tune: "nearMiss", id, cell });
      }
    }

    for (const moment of moments) if (moment.tune === "eat") moment.rise = this.#climb(id, elapsedMs);
    if (!snake.alive) this.#meals.delete(id);
    return moments;
  }

  #climb(id: string, atMs: number): number {
    const last = this.#meals.get(id);
    const rise = last && atMs - last.atMs <= STREAK.withinMs ? Math.min(last.rise + 1, STREAK.mostSteps) : 0;
    this.#meals.set(id, { atMs, rise });
    return rise;
  }
}
