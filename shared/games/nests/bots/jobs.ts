// What a computer snake is busy with in Nests. It is judged afresh for each move, from the board alone: a snake takes a
// job if no team-mate, person or computer, is better placed for it. Distances and times are in moves.
import { type Cell, contains, distance, type Point, toCell, toPoint } from "../../../rules/geometry.ts";
import { inFinale } from "../../../rules/outcome.ts";
import { spaceIn } from "../state.ts";
import type { Outlook } from "./outlook.ts";
import type { Target } from "./routes.ts";
import type { Traits } from "./traits.ts";

export interface Job {
  name: "gather" | "bank" | "raid" | "flee" | "defend";
  targets: Target[];
  /** The team whose nest it heads for while it can reach no target. */
  toward: number;
  hurries?: boolean;
}

const GATHER = {
  /** How many of the nearest fruit it weighs. */
  choices: 10,
  /** The drawback of a fruit that another snake is nearer to, and of each neighbour that one lacks to be a `heap`. */
  taken: 10,
  lonely: 3,
  heap: { size: 3, within: 3 },
  /** The drawback of each move between a fruit and its own nest for each segment carried, or the nest that it stalks. */
  fromHome: 0.01,
  fromVictim: 0.3,
  /** With less health than this, it thinks of nothing else. */
  hungryAt: 30,
};

/** On its way home it makes a `detour` for fruit. It plans to end its last trip with moves to `spare`. */
const BANK = { detour: 2, spare: 6 };

const RAIDING = {
  /** One snake in so many is a raider, if it carries less than `mostLoad` and the nest holds `leastBank`. */
  oneIn: 4,
  mostLoad: 6,
  leastBank: 6,
  /** It boosts from this near to the nest. */
  dash: 8,
  /** In the nest, it stays while it has this start on the defenders, and `perSegment` more to get its tail out. */
  start: 12,
  perSegment: 0.5,
  /** Added to its daring when its team trails in the finale. */
  desperation: 4,
  /** Of several rivals it prefers the richest for the distance, to which this is added. */
  overhead: 10,
};

/** How much each move from home counts against a way out of a yard, and the gap to foes beyond which none is safer. */
const FLEE = { fromHome: 0.2, safeGap: 20 };

/** A snake with no team-mate on the board is `alone` times as watchful. `late` is the drawback of a segment that will be gone. */
const DEFEND = { alone: 3, late: 4 };

/** The rival whose nest it stalks, if it is among the best placed of its team: near, and with little to lose. */
function victimOf(outlook: Outlook, { raids }: Traits): number | undefined {
  const { game, team, mates, load, movesLeft } = outlook;
  if (!raids || load >= RAIDING.mostLoad) return undefined;
  // With nobody to leave at home, it raids only to catch up.
  const leastBank = Math.max(RAIDING.leastBank, mates.length === 0 ? outlook.bankOf(team) : 0);
  const lure = (rival: number): number => outlook.bankOf(rival) / (outlook.movesTo(rival) + RAIDING.overhead);
  const [victim] = [...game.teams.keys()]
    .filter(
      (rival) => rival !== team && outlook.bankOf(rival) >= leastBank && outlook.movesTo(rival) < movesLeft,
    )
    .sort((a, b) => lure(b) - lure(a));
  if (victim === undefined) return undefined;
  const rank = outlook.rankBy((snake) => outlook.arrivalOf(snake, victim) + outlook.loadOf(snake));
  return rank <= mates.length / RAIDING.oneIn ? victim : undefined;
}

/** It goes for a nest that is ill guarded, and stays in one for as long as it can still get away. */
function raid(outlook: Outlook, traits: Traits, victim: number | undefined): Job | null {
  const { game, me, team, load } = outlook;
  const robbed = game.teams.findIndex((_, rival) => rival !== team && outlook.movesTo(rival) === 0);
  const rival = robbed >= 0 ? robbed : victim;
  if (rival === undefined || !traits.raids || outlook.bankOf(rival) === 0) return null;
  if (load >= 2 * traits.fullLoad || spaceIn(game.settings, me.body) <= 0) return null;
  const away = outlook.movesTo(rival);
  const isDesperate =
    inFinale(game.settings, game.elapsedMs) && outlook.bankOf(rival) >= outlook.bankOf(team);
  const start = outlook.defenceOf(rival) - away + traits.daring + (isDesperate ? RAIDING.desperation : 0);
  if (start <= (away === 0 ? RAIDING.start : 0) + RAIDING.perSegment * load) return null;
  return { name: "raid", targets: [], toward: rival, hurries: away > 0 && away < RAIDING.dash };
}

/** Out of a guarded yard, by a side that is near to it and far from the defenders. */
function flee(outlook: Outlook): Job | null {
  const { game, me, team, foes } = outlook;
  const { head } = me.body;
  if (!outlook.isGuarded(head)) return null;
  const [left, top, right, bottom] = outlook.nestOf(outlook.yardAt(head) as number).yard;
  const [x, y] = toPoint(game.settings, head);
  const exits: Point[] = [
    [left - 1, y],
    [right + 1, y],
    [x, top - 1],
    [x, bottom + 1],
  ];
  const targets = exits
    .filter((exit) => contains(game.settings, exit))
    .map((exit) => toCell(game.settings, exit))
    .map((cell) => {
      const peril = Math.max(0, ...foes.map((foe) => FLEE.safeGap - outlook.gapTo(cell, foe)));
      return { cell, drawback: peril + FLEE.fromHome * outlook.movesTo(team, cell) };
    });
  return { name: "flee", targets, toward: team, hurries: true };
}

/** The snakes nearest home answer the rivals who are near it, one each, and go to touch any who is in the yard. */
function defend(outlook: Outlook, { defends, watchfulness }: Traits): Job | null {
  const { team, mates, foes } = outlook;
  if (!defends) return null;
  const isAtHome = (cell: Cell): boolean => outlook.yardAt(cell) === team;
  const watched = outlook.bankOf(team) === 0 ? 0 : watchfulness * (mates.length === 0 ? DEFEND.alone : 1);
  const threats = foes.filter(
    (foe) => outlook.arrivalOf(foe, team) <= watched || isAtHome(foe.body.head) || isAtHome(foe.body.tail),
  );
  if (threats.length === 0 || outlook.rankBy((snake) => outlook.arrivalOf(snake, team)) >= threats.length)
    return null;
  const targets = threats.flatMap((foe) =>
    [outlook.aheadOf(foe), ...foe.body.cells()]
      .map((cell, index) => ({
        cell,
        drawback: outlook.gapTo(cell) > foe.body.length - index ? DEFEND.late : 0,
      }))
      .filter(({ cell }) => isAtHome(cell)),
  );
  return { name: "defend", targets, toward: team };
}

/** Straight home, if it has a load and only just the time to bank it. */
function lastTrip(outlook: Outlook, { daydreaming }: Traits): Job | null {
  const { team, load, movesLeft } = outlook;
  const home = outlook.movesTo(team);
  if (load === 0 || home > movesLeft || movesLeft >= home / (1 - daydreaming) + BANK.spare) return null;
  return { name: "bank", targets: [], toward: team, hurries: movesLeft < home + BANK.spare / 2 };
}

/** Home by way of the fruit that lies on the way, once its load is full or is worth the walk. */
function bank(outlook: Outlook, { fullLoad }: Traits): Job | null {
  const { game, me, team, load } = outlook;
  const home = outlook.movesTo(team);
  if (load < Math.min(fullLoad, home + 1) && spaceIn(game.settings, me.body) > 0) return null;
  if (me.body.cells().some((cell) => outlook.isGuarded(cell)))
    return { name: "bank", targets: [], toward: team, hurries: true };
  const targets = game.board.food
    .filter((cell) => outlook.gapTo(cell) <= 2 * BANK.detour)
    .filter((cell) => outlook.gapTo(cell) + outlook.movesTo(team, cell) <= home + BANK.detour)
    .map((cell) => ({ cell, drawback: 0 }));
  return { name: "bank", targets, toward: team };
}

/** Fruit and pickups that it can still bring home. A raider prefers those near its victim, to be ready for a chance. */
function gather(outlook: Outlook, { sight, readsRaces }: Traits, victim?: number): Job {
  const { game, team, mates, foes, load, movesLeft } = outlook;
  const fruit = [...game.board.food, ...game.board.items.map(({ cell }) => cell)]
    .map((cell) => ({ cell, moves: outlook.gapTo(cell), home: outlook.movesTo(team, cell) }))
    .filter(({ moves, home }) => moves <= sight && moves + home < movesLeft)
    .sort((a, b) => a.moves - b.moves)
    .slice(0, GATHER.choices)
    .filter(({ cell, moves }) => !outlook.isGuarded(cell, moves));
  const racers = readsRaces ? [...mates, ...foes] : mates;
  const loneliness = (cell: Cell): number => {
    const heap = fruit.filter((other) => distance(game.settings, other.cell, cell) <= GATHER.heap.within);
    return Math.max(0, GATHER.heap.size - heap.length);
  };
  const targets = fruit.map(({ cell, moves, home }) => ({
    cell,
    drawback:
      (victim === undefined
        ? GATHER.fromHome * (1 + load) * home
        : GATHER.fromVictim * outlook.movesTo(victim, cell)) +
      (racers.some((snake) => outlook.gapTo(cell, snake) < moves) ? GATHER.taken : 0) +
      (readsRaces ? GATHER.lonely * loneliness(cell) : 0),
  }));
  return { name: "gather", targets, toward: load > 0 ? team : (victim ?? (team + 1) % game.teams.length) };
}

/** The most pressing job that falls to this snake. */
export function jobOf(outlook: Outlook, traits: Traits): Job {
  if ((outlook.me.health ?? Infinity) < GATHER.hungryAt)
    return gather(outlook, { ...traits, sight: Infinity });
  const victim = victimOf(outlook, traits);
  return (
    lastTrip(outlook, traits) ??
    raid(outlook, traits, victim) ??
    flee(outlook) ??
    defend(outlook, traits) ??
    bank(outlook, traits) ??
    gather(outlook, traits, victim)
  );
}
