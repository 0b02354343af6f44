import type { Params } from "../refusal.ts";
import type { Board } from "./board.ts";
import type { Body } from "./body.ts";
import type { Cell, Point } from "./geometry.ts";
import type { Random } from "./random.ts";
import type { Pickup } from "./setting-values.ts";
import type { Settings } from "./settings.ts";
import type { Place } from "./starts.ts";
import type { Terrain } from "./terrain.ts";
import type { Steering } from "./turns.ts";

export const CAUSES = ["hunger", "wall", "obstacle", "self", "body", "head-on", "caught", "trail"] as const;
type Cause = (typeof CAUSES)[number];

export const ROUND_ENDINGS = ["time", "all-out", "last-alive", "board-full"] as const;
export type RoundEnding = (typeof ROUND_ENDINGS)[number];

/** All that the rules know about whoever steers a snake. */
export interface Entrant {
  readonly id: string;
  readonly bot: boolean;
  readonly team: number | null;
}

/** A snake's part in a cooperative game: "friend" if it has a seat, or else one of the game's own `parts`. */
export type Part = string;

type Sided = Pick<Snake, "team" | "part">;

/** In a cooperative game every snake has one, and in any other game none has. */
export const hasPart = ({ part }: Pick<Snake, "part">): boolean => !!part;

/** Whether the game's own rules brought this snake in. It has no seat, and no place in the results. */
export const isSeatless = ({ part }: Pick<Snake, "part">): boolean => !!part && part !== "friend";

/** Whether two different snakes play against each other. Without teams or parts, all do. */
export function areFoes(a: Sided, b: Sided): boolean {
  return a.part ? isSeatless(a) !== isSeatless(b) : a.team === null || a.team !== b.team;
}

/** `slowed` comes from a rival's pickup, and `spared` from a shield that has just broken. */
export const EFFECTS = ["ghost", "shield", "magnet", "slowed", "spared"] as const;
export type EffectKind = (typeof EFFECTS)[number];

export interface Effect {
  readonly kind: EffectKind;
  /** The round time at which it ends. */
  readonly untilMs: number;
}

/** How a snake's moves fall on the ticks. In a game with one tick to a move, none of this changes. */
export interface Pace {
  /** How many ticks lie between its last move and its next. */
  stride: number;
  /** For how many more ticks it stands still. At 0 it moves in the next one. */
  rest: number;
  /** Whether its last move was boosted. */
  boosting: boolean;
  /** Boosted moves that it can make before it next pays with a segment. */
  fuel: number;
}

export interface Snake extends Entrant, Steering, Pace {
  readonly part: Part | null;
  /** The same for all the snakes that one person has at one screen. */
  person: string;
  /** Marks this snake's cells on the board; from 1. */
  readonly slot: number;
  /** `null` while dead or waiting for a place. Each life has a body of its own. */
  body: Body | null;
  health: number | null;
  score: number;
  /** Lives left, counting the present one; `null` for unlimited. */
  lives: number | null;
  /** Rounds won in this match. */
  wins: number;
  /** How many times in this match another snake has gone out of a round while this one was still in. */
  outlasted: number;
  /** Rivals that have crashed into it, counted in a game with `killPoints` and in a cooperative one. */
  cutOffs: number;
  /** The part of its boosts' price that its score could not cover. Its next points go to that. */
  debt: number;
  /** The best score that it had before paying for a boost. Winning points back earns no extra life. */
  topScore: number;
  /** Whether its player is holding the boost. */
  holdsBoost: boolean;
  /** Any change makes a new list, so `===` tells whether it has changed. */
  effects: readonly Effect[];
  /** For how many moves in a row it has waited instead of crashing. */
  waited: number;
  /** The round time from which a dead snake may come back. */
  respawnAtMs: number;
}

export type LiveSnake = Snake & { body: Body };

export function isAlive(snake: Snake): snake is LiveSnake {
  return snake.body !== null;
}

export interface Tally {
  score: number;
  wins: number;
}

export interface DeathEvent {
  type: "death";
  id: string;
  /** Where the head was last on the board. */
  cell: Point;
  cause: Cause;
  /** The rival that it ran into. */
  by: string | null;
}

export type GameEvent =
  | DeathEvent
  | { type: "pickup"; id: string; cell: Point; kind: Pickup }
  /** `amount` segments went into the snake's own nest, came out of a rival's, or were dropped in its crash. */
  | { type: "bank" | "steal" | "spill"; id: string; cell: Point; amount: number }
  /** `cut-off` follows the death that earned it, at the same cell. `spared` is a crash that a shield took. */
  | { type: "eat" | "spawn" | "extra-life" | "cut-off" | "spared" | "claim"; id: string; cell: Point };

/** Something that a snake did toward one of its game's own awards. */
export interface Deed {
  id: string;
  /** The award's name in the protocol. */
  feat: string;
  amount: number;
  /** Whether the award goes by a snake's greatest deed, or by the sum of them. */
  counts: "best" | "total";
}

export interface Outcome {
  reason: RoundEnding;
  /** The snakes that won the round; none after a draw. */
  winners: string[];
  /** The snakes that won the match; `null` while more rounds follow. */
  matchWinners: string[] | null;
}

export interface Game<State = unknown> {
  /** The settings that the match started with. */
  readonly matchSettings: Settings;
  /** This round's settings. They differ from the match's only if the board has grown to suit its `crowd`. */
  settings: Settings;
  /** How many snakes the round was dealt for. */
  crowd: number;
  readonly random: Random;
  /** Sorted by id, so that join order cannot matter. */
  snakes: Snake[];
  /** Each team's score and wins, which stay when its members leave. */
  readonly teams: Tally[];
  board: Board;
  /** From 1; 0 before the first round. */
  round: number;
  /** The present length of a tick, after speed-ups. */
  tickMs: number;
  /** 2 where snakes can differ in speed, and otherwise 1. */
  readonly ticksPerMove: number;
  /** The number of ticks played, modulo `ticksPerMove`. Snakes at the ordinary pace all move when it is 0. */
  beat: number;
  elapsedMs: number;
  /** With a `fruitSeed`, how far this round has come in the order of its fruit. */
  fruitLaid: number;
  /** The rules that a game in shared/games adds, if the settings turn one on. */
  readonly mode: GameMode | null;
  /** What those rules keep from tick to tick. Only they look inside it. */
  modeState: State;
  /** Whether a person has had a snake in this match. It decides when a round ends, even after they leave. */
  hadPeople: boolean;
  /** Whether this round has had two or more sides. */
  hadRivals: boolean;
  drawsInARow: number;
  outcome: Outcome | null;
  /** What has happened since the caller last emptied this list. */
  events: GameEvent[];
  /** What a mode has noted in the latest step. No rule reads it, and no client is sent it. */
  deeds: Deed[];
}

/** The part of a snake that moving reads and changes. The predictor keeps no more than this. */
export type Mover = Steering & Pace & Pick<LiveSnake, "id" | "body" | "waited" | "holdsBoost" | "effects">;

/** What one living snake does in one tick. Each rule of the tick fills in its part. */
export interface Move<Of extends Mover = LiveSnake> {
  readonly snake: Of;
  /** The head's cell before the tick. */
  readonly from: Cell;
  /** The cell that the head is bound for, which may be `OFF_BOARD`. Equal to `from` if it stands still. */
  readonly to: Cell;
  /** No move of this snake falls on this tick. It `waits` too. */
  readonly rests: boolean;
  /** The snake stays where it is, and is all body: it rests, or grace keeps it from crashing at `to`. */
  waits: boolean;
  death: { cause: Cause; by: Snake | null } | null;
}

/** What a game in shared/games adds to the rules. It must take any chance from `game.random`, so that replays repeat. */
export interface ModeRules<State = unknown> {
  /** The key of its state in a saved game. */
  readonly id: string;

  /** Length is what it scores, so only one of the heads that meet on a fruit eats it, and a boost drops only what was eaten. */
  readonly conservesLength?: boolean;

  /** Refuses a board that it cannot be played on. */
  checkTerrain?(terrain: Terrain, settings: Settings, refuse: (text: string, params?: Params) => never): void;
  /** The state at the start of a round. */
  createState(board: Board, settings: Settings): State;
  /** A copy as plain JSON. Only a state that is not plain JSON itself, such as a `Map` or a typed array, needs this pair. */
  save?(state: State): unknown;
  restore?(saved: unknown, board: Board, settings: Settings): State;
  /** Whole numbers for a replay's hash, of whatever the snakes and the food would not show to have gone wrong. */
  hash?(state: State): Iterable<number>;

  /** Runs when a snake has joined, and when a round is dealt, before the snakes are placed. */
  afterJoin?(game: Game<State>): void;
  /** For a snake that appears during a round: its length, and how many cells it keeps from a foe's head. */
  entranceOf?(game: Game<State>, snake: Snake): { length: number; gapToFoes: number } | null;
  /** Where a snake appears, at the start of a round or later; `null` to ask again in the next tick. */
  placeOf?(game: Game<State>, snake: Snake): Place | null;
  /** A round starts as in any other game, and `placeOf` is asked only about the snakes that come later. */
  readonly hasUsualStarts?: boolean;
  afterSpawn?(game: Game<State>, snake: LiveSnake): void;
  /** Runs when a round is dealt and in every tick, once all the snakes that can appear have done so. */
  afterSpawning?(game: Game<State>): void;
  afterLeave?(game: Game<State>, snake: Snake): void;
  /** A score is what a snake holds on the board, so a leaver takes none along. */
  readonly scoreIsHeld?: boolean;
  /** Whether two snakes that are otherwise in each other's way pass through each other on this cell. */
  passAt?(game: Game<State>, cell: Cell, a: Snake, b: Snake): boolean;
  /** Runs once the snakes have moved and crashes are judged, while the dead still have their bodies. */
  afterMoves?(game: Game<State>, moves: readonly Move[]): void;
  /** Replaces the `remains` setting. It also runs, with no `death`, for a snake that leaves the game alive. */
  leaveRemains?(game: Game<State>, snake: LiveSnake, death: Move["death"]): void;
  afterDeath?(game: Game<State>, snake: Snake, cell: Point): void;
  afterRingCloses?(game: Game<State>): void;
  /** Runs in every tick, before dead snakes come back and food is laid. */
  advance?(game: Game<State>): void;
  /** Lays the fruit that is due, in place of scattering it at random. A `fruitSeed` overrides it. */
  layFruit?(game: Game<State>): void;
  /** Why the round ends now, if it does. It replaces the rules on lives; the clock and a full board still end a round. */
  ending?(game: Game<State>): RoundEnding | null;
}

/** What both the rules and the page need to know of a mode. */
export interface ModeTraits {
  /** All the seats are one side, against snakes that the game brings in. Nobody wins, and only cut-offs set players apart. */
  readonly isCooperative?: boolean;
  /** It sets the scores itself, so fruit and cut-offs earn nothing and a boost costs no points. */
  readonly keepsScore?: boolean;
  /** It counts cut-offs, although they earn no points. */
  readonly countsCutOffs?: boolean;
  /** Whose bodies and heads a snake passes through. `all` includes its own. */
  readonly passesThrough?: "team-mates" | "all";
}

export type GameMode = ModeRules & ModeTraits;
