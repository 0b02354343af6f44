// The match as one computer snake sees it before a move: who is how far from which nest, and with what load.
import { type Cell, distance, toPoint } from "../../../rules/geometry.ts";
import { moveMsOf } from "../../../rules/pace.ts";
import { nextCell } from "../../../rules/portals.ts";
import { areFoes, type Game, isAlive, type LiveSnake, type Snake } from "../../../rules/state.ts";
import type { Layout } from "../layout.ts";
import { carriedBy, inYard, type Nest } from "../state.ts";

/** A yard counts as guarded if a defender can be at its nest within the snake's length and this many moves. */
const GUARDED_MOVES = 8;

export class Outlook {
  readonly game: Game<Layout>;
  readonly me: LiveSnake;
  readonly team: number;
  /** The living snakes on its side, without itself, and on all others. */
  readonly mates: LiveSnake[];
  readonly foes: LiveSnake[];
  readonly load: number;
  readonly movesLeft: number;

  constructor(game: Game<Layout>, me: LiveSnake) {
    const others = game.snakes.filter(isAlive).filter((snake) => snake !== me);
    this.game = game;
    this.me = me;
    this.team = me.team as number;
    this.mates = others.filter((snake) => !areFoes(me, snake));
    this.foes = others.filter((snake) => areFoes(me, snake));
    this.load = this.loadOf(me);
    this.movesLeft = ((game.settings.roundMs ?? Infinity) - game.elapsedMs) / moveMsOf(game);
  }

  loadOf({ body }: LiveSnake): number {
    return carriedBy(this.game.settings, body.length);
  }

  bankOf(team: number): number {
    return this.game.teams[team]?.score ?? 0;
  }

  nestOf(team: number): Nest {
    return this.game.modeState.nests[team] as Nest;
  }

  /** Moves from a snake's head to a cell, if nothing is in the way. */
  gapTo(cell: Cell, { body }: LiveSnake = this.me): number {
    return distance(this.game.settings, body.head, cell);
  }

  /** Moves to a team's nest, round walls and through portals. */
  movesTo(team: number, from: Cell = this.me.body.head): number {
    const moves = this.game.modeState.steps[team]?.[from] ?? -1;
    return moves < 0 ? Infinity : moves;
  }

  aheadOf({ body, direction }: LiveSnake): Cell {
    return direction ? nextCell(this.game.board.terrain, body.head, direction) : body.head;
  }

  /** How soon a snake can be at a nest. One that faces away needs a move more, and a dead one must first come back. */
  arrivalOf(snake: Snake, team: number): number {
    const { game } = this;
    if (!isAlive(snake))
      return snake.lives === 0 ? Infinity : (snake.respawnAtMs - game.elapsedMs) / moveMsOf(game);
    const moves = this.movesTo(team, snake.body.head);
    return moves + Number(this.movesTo(team, this.aheadOf(snake)) > moves);
  }

  /** How soon a team can have a snake at its own nest. */
  defenceOf(team: number): number {
    const members = this.game.snakes.filter((snake) => snake.team === team);
    return Math.min(...members.map((snake) => this.arrivalOf(snake, team)));
  }

  /** The team whose yard this cell lies in, if any. */
  yardAt(cell: Cell): number | undefined {
    const point = toPoint(this.game.settings, cell);
    return this.game.modeState.nests.find((nest) => inYard(nest, point))?.team;
  }

  /** Whether the cell is in a rival's yard, where the snake might be caught if it came there `inMoves` from now. */
  isGuarded(cell: Cell, inMoves = 0): boolean {
    const owner = this.yardAt(cell) ?? this.team;
    return owner !== this.team && this.defenceOf(owner) < inMoves + this.me.body.length + GUARDED_MOVES;
  }

  /** How many team-mates have a lower cost than this snake. Ties go by slot, so that no two take one job. */
  rankBy(costOf: (snake: LiveSnake) => number): number {
    const own = costOf(this.me);
    return this.mates.filter((mate) => (costOf(mate) - own || mate.slot - this.me.slot) < 0).length;
  }
}
