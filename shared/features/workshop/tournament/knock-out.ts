// The knock-out, which the round robin's table seeds. The best seeds get the byes, and meet as late as they can.
import { type Draw, type Fixture, fixtureOf, resultFor } from "./fixtures.ts";
import { roundRobinOf, tableOf } from "./round-robin.ts";
import type { Pair } from "./tournament.ts";

/** Sides swap after each game. After the most games, whoever has won more goes through, or else the better seed. */
export const TIE_RULES = {
  early: { winsNeeded: 1, mostGames: 3 },
  final: { winsNeeded: 2, mostGames: 5 },
};

interface Seeded {
  entry: number;
  /** Its row in the table, from 1. */
  rank: number;
}

export interface Tie {
  /** A side is `null` while an earlier tie is open, and opposite a bye. */
  sides: Pair<Seeded | null>;
  /** Those played, and then the next if it is still open. */
  games: Fixture[];
  wins: Pair<number>;
  winner: Seeded | null;
  decidedBy: "bye" | "wins" | "seed" | null;
}

/** The ranks from the top of a bracket to its bottom, such as 1, 4, 2, 3. */
function bracketOrder(entries: number): number[] {
  let ranks = [1];
  while (ranks.length < entries) {
    const sum = 2 * ranks.length + 1;
    ranks = ranks.flatMap((rank) => [rank, sum - rank]);
  }
  return ranks;
}

function tieOf(draw: Draw, sides: Tie["sides"], isFirstRound: boolean, isFinal: boolean): Tie {
  const tie: Tie = { sides, games: [], wins: [0, 0], winner: null, decidedBy: null };
  const [upper, lower] = sides;
  if (!upper || !lower) return isFirstRound ? { ...tie, winner: upper, decidedBy: "bye" } : tie;

  const { winsNeeded, mostGames } = isFinal ? TIE_RULES.final : TIE_RULES.early;
  const { games, wins } = tie;
  for (let leg = 1; leg <= mostGames && Math.max(...wins) < winsNeeded; leg++) {
    const game = fixtureOf(draw, leg % 2 ? [upper.entry, lower.entry] : [lower.entry, upper.entry], leg);
    games.push(game);
    if (!game.outcome) return tie;
    if (resultFor(upper.entry, game) === "won") wins[0]++;
    if (resultFor(lower.entry, game) === "won") wins[1]++;
  }
  const lead = wins[0] - wins[1];
  const winner = (lead || lower.rank - upper.rank) > 0 ? upper : lower;
  return { ...tie, winner, decidedBy: lead ? "wins" : "seed" };
}

/** Each round's ties, ending with the final. There are none until the round robin is over. */
export function bracketOf(draw: Draw): Tie[][] {
  if (roundRobinOf(draw).some(({ outcome }) => !outcome)) return [];
  const seeded = tableOf(draw).map(({ entry }, index): Seeded => ({ entry, rank: index + 1 }));
  const rounds: Tie[][] = [];
  let left = bracketOrder(seeded.length).map((rank) => seeded[rank - 1] ?? null);
  while (left.length > 1) {
    const ties = Array.from({ length: left.length / 2 }, (_, index) => {
      const sides = left.slice(2 * index, 2 * index + 2) as Tie["sides"];
      return tieOf(draw, sides, rounds.length === 0, left.length === 2);
    });
    rounds.push(ties);
    left = ties.map(({ winner }) => winner);
  }
  return rounds;
}

export const championOf = (bracket: readonly Tie[][]): number | null =>
  bracket.at(-1)?.[0]?.winner?.entry ?? null;

/** Every game that has been played or can be played now: the round robin's, and then the knock-out's by round. */
export const fixturesOf = (draw: Draw): Fixture[] => [
  ...roundRobinOf(draw),
  ...bracketOf(draw).flatMap((ties) => ties.flatMap(({ games }) => games)),
];
