// What a computer snake is busy with in Nests. It is judged afresh for each move, from the board alone: a snake takes a
// job if no team-mate, person or computer, is better placed for it.
import { type Cell, distance, toPoint } from "../../rules/geometry.ts";
import { moveMsOf } from "../../rules/pace.ts";
import { nextCell } from "../../rules/portals.ts";
import { areFoes, type Game, isAlive, type LiveSnake, type Snake } from "../../rules/state.ts";
import type { Layout } from "./layout.ts";
import type { Target } from "./routes.ts";
import { carriedBy, inYard, type Nest, spaceIn } from "./state.ts";
import type { Traits } from "./traits.ts";

export interface Job {
  name: "catch" | "bank" | "guard" | "raid" | "gather";
  /** The team whose nest it heads for while it sees no target. */
  toward: number;
  targets: Target[];
  hurries: boolean;
}

export const TUNE = {
  spare: 0,
  detour: 2,
  perLoad: 1,
  escape: 0.5,
  light: 3,
  squad: 4,
  contested: 10,
  lone: 3,
  lurk: 0.3,
  homeward: 0.01,
};

/** One snake's view of the match. */
interface Outlook {
  game: Game<Layout>;
  me: LiveSnake;
  team: number;
  traits: Traits;
  /** It is not among them itself. */
  mates: LiveSnake[];
  foes: LiveSnake[];
  load: number;
  movesLeft: number;
}

/** How many moves a cell is from a team's nest. */
export function movesToNest({ modeState }: Game<Layout>, team: number, cell: Cell): number {
  const moves = modeState.steps[team]?.[cell] ?? -1;
  return moves < 0 ? Infinity : moves;
}

export const isInYard = ({ modeState, settings }: Game<Layout>, team: number, cell: Cell): boolean =>
  inYard(modeState.nests[team] as Nest, toPoint(settings, cell));

/** How soon a snake can be at a nest. One that is facing away needs longer, and so does one that has yet to come back. */
function arrivalOf(game: Game<Layout>, snake: Snake, team: number): number {
  if (!isAlive(snake))
    return snake.lives === 0 ? Infinity : (snake.respawnAtMs - game.elapsedMs) / moveMsOf(game);
  const { body, direction } = snake;
  const ahead = direction ? nextCell(game.board.terrain, body.head, direction) : body.head;
  const moves = movesToNest(game, team, body.head);
  return moves + Number(movesToNest(game, team, ahead) > moves);
}

/** How many of these snakes have a lower cost than this one. Ties go by slot, so that no two take one job. */
function rankAmong(
  others: readonly LiveSnake[],
  me: LiveSnake,
  costOf: (snake: LiveSnake) => number,
): number {
  const mine = costOf(me);
  return others.filter((other) => (costOf(other) - mine || other.slot - me.slot) < 0).length;
}

const bankOf = ({ teams }: Game, team: number): number => teams[team]?.score ?? 0;

/** Follows the way to a nest, and takes the fruit that lies within `detour` moves of it. */
function journey(
  { game, me }: Outlook,
  name: Job["name"],
  toward: number,
  detour: number,
  hurries = false,
): Job {
  const { head } = me.body;
  const longest = movesToNest(game, toward, head) + detour;
  const isOnTheWay = (cell: Cell): boolean =>
    distance(game.settings, head, cell) + movesToNest(game, toward, cell) <= longest;
  const targets = detour > 0 ? game.board.food.filter(isOnTheWay).map((cell) => ({ cell, drawback: 0 })) : [];
  return { name, toward, targets, hurries };
}

/** The snakes nearest home answer the rivals who are near it, one each. They touch any who is in the yard. */
function defend(outlook: Outlook): Job | null {
  const { game, me, team, traits, mates, foes } = outlook;
  if (traits.watchfulness < 0) return null;
  const intruders = foes.filter(
    ({ body }) => isInYard(game, team, body.head) || isInYard(game, team, body.tail),
  );
  const watched = Math.min(traits.watchfulness, arrivalOf(game, me, team) + 2);
  const threats = foes.filter(
    (foe) => intruders.includes(foe) || (bankOf(game, team) > 0 && arrivalOf(game, foe, team) <= watched),
  );
  if (rankAmong(mates, me, (snake) => arrivalOf(game, snake, team)) >= threats.length) return null;
  if (intruders.length === 0) return journey(outlook, "guard", team, 0);
  const targets = intruders.flatMap(({ body, direction }) => {
    const ahead = direction ? nextCell(game.board.terrain, body.head, direction) : body.head;
    // A segment that will have moved on before it gets there only shows the way.
    return [ahead, ...body.cells()]
      .map((cell, index) => ({
        cell,
        drawback: distance(game.settings, me.body.head, cell) <= body.length - index ? 0 : 4,
      }))
      .filter(({ cell }) => isInYard(game, team, cell));
  });
  return { name: "catch", toward: team, targets, hurries: true };
}

/** How many moves a team needs to have a snake at its nest. */
const defenceOf = (game: Game<Layout>, team: number): number =>
  Math.min(
    ...game.snakes.filter((snake) => snake.team === team).map((snake) => arrivalOf(game, snake, team)),
  );

/** Whether it is among the few of its team who are best placed to raid this nest: near it, and with little to lose. */
function isRaider({ game, me, mates }: Outlook, rival: number): boolean {
  const costOf = (snake: LiveSnake): number =>
    arrivalOf(game, snake, rival) + carriedBy(game.settings, snake.body.length);
  return rankAmong(mates, me, costOf) <= mates.length / TUNE.squad;
}

/** The rival whose nest is richest for its distance, if any is worth a raid. */
function victimOf({ game, me, team, traits, movesLeft }: Outlook): number | undefined {
  const away = (rival: number): number => movesToNest(game, rival, me.body.head);
  const lure = (rival: number): number => bankOf(game, rival) / (away(rival) + 10);
  return [...game.teams.keys()]
    .filter((rival) => rival !== team && away(rival) < movesLeft)
    .filter(
      (rival) =>
        bankOf(game, rival) >= (away(rival) === 0 ? Math.min(1, traits.temptedBy) : traits.temptedBy),
    )
    .sort((a, b) => lure(b) - lure(a))[0];
}

/** It goes in, and stays, while it can still get its tail out ahead of the defenders. */
function raid(outlook: Outlook, rival: number): Job | null {
  const { game, me, traits, load } = outlook;
  const away = movesToNest(game, rival, me.body.head);
  if (load >= (away === 0 ? 2 * traits.fullLoad : TUNE.light) || spaceIn(game.settings, me.body) <= 0)
    return null;
  if (!isInYard(game, rival, me.body.head) && !isRaider(outlook, rival)) return null;
  const lead = defenceOf(game, rival) - away + traits.daring;
  return lead > TUNE.spare + TUNE.escape * load ? journey(outlook, "raid", rival, 0) : null;
}

function gather(outlook: Outlook, victim: number | undefined): Job {
  const { game, me, team, traits, mates, foes, load, movesLeft } = outlook;
  const { board, settings } = game;
  const lurksAt = victim !== undefined && load < TUNE.light && isRaider(outlook, victim) ? victim : undefined;
  const others = [...mates, ...foes];
  const fruit = board.food
    .map((cell) => ({ cell, moves: distance(settings, me.body.head, cell) }))
    .sort((a, b) => a.moves - b.moves)
    .slice(0, 10);
  const drawbackOf = (cell: Cell, moves: number): number => {
    const home = movesToNest(game, team, cell);
    if (moves + home >= movesLeft) return Infinity;
    const pull =
      lurksAt === undefined
        ? TUNE.homeward * (1 + load) * home
        : TUNE.lurk * movesToNest(game, lurksAt, cell);
    if (!traits.readsRaces) return pull;
    const isLost = others.some(({ body }) => distance(settings, body.head, cell) < moves);
    const heap = fruit.filter((other) => distance(settings, other.cell, cell) <= 3).length - 1;
    return pull + (isLost ? TUNE.contested : 0) + TUNE.lone * Math.max(0, 2 - heap);
  };
  const targets = fruit.map(({ cell, moves }) => ({ cell, drawback: drawbackOf(cell, moves) }));
  return {
    name: "gather",
    toward: load > 0 ? team : (team + 1) % game.teams.length,
    targets,
    hurries: false,
  };
}

export function jobOf(game: Game<Layout>, me: LiveSnake, traits: Traits): Job {
  const { settings, elapsedMs } = game;
  const others = game.snakes.filter(isAlive).filter((snake) => snake !== me);
  const team = me.team as number;
  const load = carriedBy(settings, me.body.length);
  const movesLeft = ((settings.roundMs ?? Infinity) - elapsedMs) / moveMsOf(game);
  const mates = others.filter((snake) => !areFoes(me, snake));
  const foes = others.filter((snake) => areFoes(me, snake));
  const outlook = { game, me, team, traits, mates, foes, load, movesLeft };

  const home = movesToNest(game, team, me.body.head);
  const isLastTrip = load > 0 && home <= movesLeft && movesLeft < home / (1 - traits.daydreaming) + 6;
  if (isLastTrip) return journey(outlook, "bank", team, 0, movesLeft < home + 3);
  const victim = victimOf(outlook);
  const urgent = (victim !== undefined && raid(outlook, victim)) || defend(outlook);
  if (urgent) return urgent;

  const isTrespassing = [...game.teams.keys()].some(
    (rival) => rival !== team && (isInYard(game, rival, me.body.head) || isInYard(game, rival, me.body.tail)),
  );
  const isLoaded =
    load >= Math.min(traits.fullLoad, 1 + TUNE.perLoad * home) || spaceIn(settings, me.body) <= 0;
  if (isLoaded) return journey(outlook, "bank", team, isTrespassing ? 0 : TUNE.detour, isTrespassing);
  return gather(outlook, victim);
}
