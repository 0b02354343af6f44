import { COLOURS, PATTERNS } from "../../shared/protocol/constants.ts";
import type { Result } from "../../shared/protocol/records.ts";
import type { MatchStandings, StandingsRow } from "./figures.ts";
import { ranked } from "./wording.ts";

/** The standings of a match's last tick, completed with the points that players took with them when they left. */
export function withResults(
  { teams, snakes }: MatchStandings,
  results: readonly (Result & { id?: string })[],
): MatchStandings {
  const unclaimed = [...results];
  const stayers = snakes.map((row) => {
    // A replay's results have no ids, and a newcomer may have taken a leaver's name.
    const index = unclaimed.findLastIndex(({ id, name, score }) =>
      id ? id === row.id : name === row.name && score >= row.score,
    );
    return index < 0 ? row : { ...row, score: unclaimed.splice(index, 1)[0]?.score ?? row.score };
  });
  const leavers = unclaimed.map(({ id, name, bot, score }, index): StandingsRow => {
    const look = { colour: COLOURS[0], pattern: PATTERNS[0], team: null };
    return {
      id: id ?? `left${index}`,
      name,
      bot,
      score,
      ...look,
      wins: 0,
      cutOffs: 0,
      standIn: false,
      alive: false,
      left: true,
    };
  });
  return { teams, snakes: ranked({ snakes: [...stayers, ...leavers] }) };
}
