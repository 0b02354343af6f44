// What a folder in shared/games gives the core. It is called a mode, because `Game` is the state of a match.
import type { Occupancy } from "../bots/model/occupancy.ts";
import type { Style } from "../bots/model/styles.ts";
import type { Look } from "../protocol/constants.ts";
import type { ByteReader, ByteWriter } from "../protocol/deltas/bytes.ts";
import type { Codec } from "../protocol/deltas/codecs.ts";
import type { ModeLayers, ModeStatus, Snapshot } from "../protocol/snapshot.ts";
import type { Params } from "../refusal.ts";
import type { Cell, Direction, Point } from "../rules/geometry.ts";
import type { Random } from "../rules/random.ts";
import type { Settings, Switch } from "../rules/settings.ts";
import type { DeathEvent, Game, LiveSnake, ModeTraits, Part, Snake, Tally } from "../rules/state.ts";

/** All that a client needs to offer the game and to read its snapshots. The page's first load holds it. */
export interface Mode<State = unknown> extends ModeTraits {
  /** Its preset's name, and the game in one line. */
  name: string;
  summary: string;
  /** The setting that turns it on. */
  setting: Switch;
  /** How its preset differs from Arena. */
  settings: Partial<Settings>;
  /** The most seats that it allows, if that is fewer than in other games. */
  mostSeats?: number;
  /** It has no score board, because a score in it says nothing outside its own match. */
  isUnranked?: boolean;
  /** Refuses settings that it cannot be played with. */
  check?(settings: Settings, refuse: (text: string, params?: Params) => never): void;

  /** The kinds of seatless snake that its rules bring in. Their order is part of the delta format. */
  parts?: Record<Part, PartBadge>;

  /** Small fields of the snapshot. A delta carries one whole when it changes. */
  status?: { [Name in keyof ModeStatus]?: StatusField<State, NonNullable<ModeStatus[Name]>> };
  /** Large fields of the snapshot, such as who holds each cell. A delta carries only what has changed in one. */
  layers?: { [Name in keyof ModeLayers]?: Layer<State, NonNullable<ModeLayers[Name]>> };

  /** The rules that change how a snake moves, for a client to predict its own. */
  foresight?: Foresight;
}

interface Foresight {
  /** As `passAt` in `ModeRules`. */
  passAt(layers: ModeLayers, point: Point, a: Pick<Snake, "team">, b: Pick<Snake, "team">): boolean;
  /** Does to the snake and the teams what the rules do once its head is on a new cell. */
  afterMove(
    layers: ModeLayers,
    round: { settings: Settings; elapsedMs: number; teams: Tally[] },
    snake: Pick<LiveSnake, "team" | "effects" | "body">,
  ): void;
}

export interface ModeBots<State = unknown> {
  /** How the computer steers a seatless snake. */
  styleOf?(game: Game<State>, snake: Snake): Style;
  /** The cell that a computer snake makes for, in place of fruit and pickups. A stand-in has no aim. */
  aimOf?(game: Game<State>, snake: LiveSnake, style: Style): Cell | undefined;
  /**
   * Chooses every move of every computer snake and stand-in, in place of the search and the races for prizes, which
   * know only how to eat and not to crash. A checkpoint keeps nothing that it remembers.
   */
  steer?(game: Game<State>, snake: LiveSnake, style: Style, senses: Senses): BotMove;
}

export interface BotMove {
  direction: Direction;
  boosts?: boolean;
}

/** What a game's own computer snakes may borrow from the usual ones. */
export interface Senses {
  /** Not the game's generator, which only the rules may use. */
  random: Random;
  /** The board with the bodies that are in this snake's way. The next snake's call overwrites it. */
  look(): Occupancy;
  /** The usual choice without a search: a move that keeps clear of crashes, toward `goal` or else toward food. */
  moveToward(goal?: Cell): Direction;
}

/** What "Why did I die?" needs to play a game's last moves again. */
export interface Hindsight<State = unknown> {
  /** The causes of death that a dodge only puts off. A way out must have reached safety by the time of the crash. */
  hunts: readonly DeathEvent["cause"][];
  /** At least how many moves a snake needs to be out of a hunter's reach; 0 if it is. */
  movesToSafety(game: Game<State>, snake: LiveSnake): number;
  /** For a state that changes in a round, and has `save` and `restore`. Each snake's slot is its index plus 1. */
  stateFrom?(snapshot: Snapshot): State;
}

export interface PartBadge extends Look {
  name: string;
  /** They fall by the dozen, so the death of one is news only if a player cut it off. */
  isMinor?: boolean;
}

export interface StatusField<State = unknown, Value = unknown> {
  of(game: Game<State>): Value | null;
  codec: Codec<Value>;
}

export interface Layer<State = unknown, Value = unknown> {
  /** Asked in every tick. Return the same object until something changes, and never change one that was returned. */
  of(game: Game<State>): Value;
  /** What the lobby shows, if anything. Return the same object for the same settings. */
  inLobby?(settings: Settings): Value;
  /** Writes what turns `before` into `after`. There is no `before` when the layer first appears. */
  write(writer: ByteWriter, before: Value | undefined, after: Value): void;
  /** Leaves `before` as it is, and throws `DamagedFrame` for bytes that make no sense. */
  read(reader: ByteReader, before: Value | undefined): Value;
}
