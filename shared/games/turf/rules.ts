// The rules of Turf. Within a tick everything is judged on the board as it was, so no snake gains by its place in the list.
import { removeFromBoard } from "../../rules/collisions.ts";
import { isGhostly } from "../../rules/effects.ts";
import { type Cell, distance, ringCells, toPoint } from "../../rules/geometry.ts";
import { inFinale } from "../../rules/outcome.ts";
import { spare } from "../../rules/shields.ts";
import { areFoes, type Game, type ModeRules, type Move, type Snake } from "../../rules/state.ts";
import { enclosedBy, MOST_CELLS } from "./enclosure.ts";
import { CRASH, FRESH_CELLS, PATCH_CELLS } from "./index.ts";
import { placeOf, settle } from "./places.ts";
import { bitOf, type Slots, sideOf, Turf } from "./state.ts";

function keepScores({ snakes, teams, modeState }: Game<Turf>): void {
  for (const team of teams) team.score = 0;
  for (const snake of snakes) {
    snake.score = modeState.cellsOf(snake.slot);
    const team = snake.team === null ? undefined : teams[snake.team];
    if (team) team.score += snake.score;
  }
}

/** Puts a snake's head on the end of its trail. Returns false if it has run into the older part. */
function followHead(turf: Turf, snake: Move["snake"]): boolean {
  const { head } = snake.body;
  if (((turf.trailsAt[head] as number) & bitOf(snake.slot)) === 0) {
    turf.extendTrail(snake, head);
    return true;
  }
  const trail = turf.trailOf(snake);
  return trail.lastIndexOf(head) >= trail.length - FRESH_CELLS;
}

/** Orders two moves by where they were made, which settles a tie without regard to ids. */
const byPlace = (a: Move, b: Move): number => a.from - b.from || a.to - b.to;

/** The crash of a snake whose trail has a foe's head on it. The foe that is nearest to the trail's start has cut it. */
function cutOf({ modeState: turf }: Game<Turf>, move: Move, touchers: readonly Move[]): Move["death"] {
  const { snake } = move;
  const along = (other: Move): number => turf.trailOf(snake).indexOf(other.snake.body.head);
  const [cutter] = touchers
    .filter((other) => other !== move && areFoes(snake, other.snake) && along(other) >= 0)
    .sort((a, b) => along(a) - along(b) || byPlace(a, b));
  if (!cutter) return null;
  const [head, theirs] = [snake.body.head, cutter.snake.body.head];
  const meets = head === theirs || (head === cutter.from && theirs === move.from);
  return { cause: meets ? "head-on" : "trail", by: cutter.snake };
}

/** Lengthens the trails of the snakes that are away from home, and sets the `death` of each whose trail is touched. */
function judgeTrails(game: Game<Turf>, away: readonly Move[], living: readonly Move[]): void {
  const { modeState: turf } = game;
  for (const move of away)
    if (!followHead(turf, move.snake) && !isGhostly(move.snake)) move.death = { cause: "self", by: null };

  let touched: Slots = 0;
  const touchers = living.filter(({ snake }) => {
    const under = isGhostly(snake) ? 0 : (turf.trailsAt[snake.body.head] as number) & ~bitOf(snake.slot);
    touched |= under;
    return under !== 0;
  });
  for (const move of away)
    if (touched & bitOf(move.snake.slot) && !isGhostly(move.snake))
      move.death = cutOf(game, move, touchers) ?? move.death;

  for (const move of away) {
    const { snake } = move;
    if (move.death && spare(game, snake)) move.death = null;
    if (move.death) removeFromBoard(game.board, snake);
    // A snake that has survived meeting its own trail loses the curl.
    else turf.shortenTrail(snake, turf.trailOf(snake).lastIndexOf(snake.body.head) + 1);
  }
}

/** The sides that claim each cell in this tick. It is empty between ticks, so every game can use it. */
const claimants = new Int32Array(MOST_CELLS);

/** Gives each snake that has come home what it has surrounded. A cell that two sides claim at once stays as it is. */
function claim(game: Game<Turf>, homecomings: Move[]): void {
  const { modeState: turf, settings } = game;
  const claims = homecomings.sort(byPlace).map(({ snake }) => {
    const side = sideOf(game, snake);
    return { snake, side, cells: enclosedBy(game, side, turf.trailOf(snake)) };
  });
  for (const { side, cells } of claims) for (const cell of cells) (claimants[cell] as number) |= side;
  for (const { snake, side, cells } of claims) {
    const held = turf.cellsOf(snake.slot);
    let taken = 0;
    for (const cell of cells) {
      const isUncontested = claimants[cell] === side;
      claimants[cell] = 0;
      if (!isUncontested) continue;
      if (turf.owners[cell] !== 0) taken++;
      turf.give(cell, snake.slot);
    }
    game.deeds.push(
      { id: snake.id, feat: "claim", amount: turf.cellsOf(snake.slot) - held, counts: "best" },
      { id: snake.id, feat: "conquest", amount: taken, counts: "total" },
    );
    turf.shortenTrail(snake, 0);
    game.events.push({ type: "claim", id: snake.id, cell: toPoint(settings, snake.body.head) });
  }
}

/** A crash costs the land nearest to it. In the finale that goes to whoever cut the trail, if they have survived. */
function forfeit(game: Game<Turf>, { snake, death }: Move, moves: readonly Move[]): void {
  const { modeState: turf, settings } = game;
  turf.shortenTrail(snake, 0);
  const isFinale = inFinale(settings, game.elapsedMs);
  const held = turf.cellsOf(snake.slot);
  const lost = Math.min(held - PATCH_CELLS, Math.ceil(held * (isFinale ? CRASH.shareInFinale : CRASH.share)));
  if (lost <= 0) return;
  const heir = isFinale ? moves.find((other) => other.snake === death?.by && !other.death) : undefined;
  const byDistance = new Array<Cell[] | undefined>(settings.width + settings.height);
  const { head } = snake.body;
  for (const cell of turf.landOf(snake.slot)) {
    const gap = distance(game.board.terrain, head, cell);
    byDistance[gap] ??= [];
    byDistance[gap].push(cell);
  }
  for (const cells of byDistance)
    for (const cell of cells ?? []) {
      if (turf.cellsOf(snake.slot) === held - lost) return;
      turf.give(cell, heir?.snake.slot ?? 0);
    }
}

/** The slots of the snakes that hold any land. */
function holdersOf({ snakes, modeState }: Game<Turf>): Slots {
  let holders = 0;
  for (const { slot } of snakes) if (modeState.cellsOf(slot) > 0) holders |= bitOf(slot);
  return holders;
}

function afterMoves(game: Game<Turf>, moves: readonly Move[]): void {
  const { modeState: turf } = game;
  const holders = holdersOf(game);
  const living = moves.filter(({ death }) => !death);
  const away: Move[] = [];
  const homecomings: Move[] = [];
  for (const move of living) {
    const { snake } = move;
    const side = sideOf(game, snake);
    // With no home to come back to, it leaves no trail.
    if ((side & holders) === 0) turf.shortenTrail(snake, 0);
    else if (!turf.isHeldBy(snake.body.head, side)) away.push(move);
    else if (turf.trailOf(snake).length > 0) homecomings.push(move);
  }
  judgeTrails(game, away, living);
  if (homecomings.length > 0) claim(game, homecomings);
  for (const move of moves) if (move.death) forfeit(game, move, moves);
  keepScores(game);
}

/** A closing wall takes the land and the trails under it. */
function afterRingCloses({ board, snakes, modeState: turf }: Game<Turf>): void {
  for (const cell of ringCells(board.terrain, board.closedRings - 1)) turf.give(cell, 0);
  for (const snake of snakes) {
    const left = turf.trailOf(snake).filter((cell) => !board.hazardAt(cell));
    turf.shortenTrail(snake, 0);
    for (const cell of left) turf.extendTrail(snake, cell);
  }
}

/** A leaver's land goes to the team-mate who has least, or else to nobody. */
function afterLeave(game: Game<Turf>, snake: Snake): void {
  const { modeState: turf } = game;
  const [heir] = game.snakes.filter((other) => !areFoes(snake, other)).sort((a, b) => a.score - b.score);
  for (const cell of turf.landOf(snake.slot)) turf.give(cell, heir?.slot ?? 0);
  turf.shortenTrail(snake, 0);
  keepScores(game);
}

interface Saved {
  /** In reading order, each run of cells as its slot and then its length. */
  land: number[];
  /** By slot. */
  trails: Cell[][];
}

function save({ owners, trails }: Turf): Saved {
  const land: number[] = [];
  for (let start = 0, end = 1; end <= owners.length; end++) {
    if (owners[end] === owners[start]) continue;
    land.push(owners[start] as number, end - start);
    start = end;
  }
  return { land, trails: trails.map((trail) => [...trail]) };
}

export const turfRules: ModeRules<Turf> = {
  id: "turf",
  scoreIsHeld: true,
  createState: ({ terrain }) => new Turf(terrain),
  save,
  restore(saved, { terrain }) {
    const { land, trails } = saved as Saved;
    const turf = new Turf(terrain);
    for (let run = 0, cell = 0; run < land.length; run += 2)
      for (let left = land[run + 1] as number; left > 0; left--) turf.give(cell++, land[run] as number);
    for (const [slot, trail] of trails.entries()) for (const cell of trail) turf.extendTrail({ slot }, cell);
    return turf;
  },
  hash(turf) {
    const { land, trails } = save(turf);
    return land.concat(trails.flatMap((trail) => [trail.length, ...trail]));
  },

  hasUsualStarts: true,
  placeOf,
  afterMoves,
  afterRingCloses,
  afterSpawning(game) {
    settle(game);
    keepScores(game);
  },
  afterLeave,
};
