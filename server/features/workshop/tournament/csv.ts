import {
  bracketOf,
  championOf,
  type Tie,
} from "../../../../shared/features/workshop/tournament/knock-out.ts";
import { tableOf } from "../../../../shared/features/workshop/tournament/round-robin.ts";
import type { Entry, Tournament } from "../../../../shared/features/workshop/tournament/tournament.ts";
import { asText, type LabelOf, type Separator, withLabels, writeCsv } from "../../../lib/csv.ts";

const HEADER = "Place Name Language Points Played Won Drawn Lost Forfeits Knock-out".split(" ");
const LAST_ROUNDS = ["Final", "Semi-final", "Quarter-final"];

/** The furthest that an entry has come in the knock-out. */
function reachedBy(entry: number, bracket: Tie[][]): string {
  if (championOf(bracket) === entry) return "Champion";
  const fromEnd = bracket
    .toReversed()
    .findIndex((ties) => ties.some(({ sides }) => sides.some((side) => side?.entry === entry)));
  return fromEnd < 0 ? "" : (LAST_ROUNDS[fromEnd] ?? `Last ${2 ** (fromEnd + 1)}`);
}

/** The round robin's table, with how far each came afterwards. */
export function csvOf(tournament: Tournament, separator?: Separator, labelOf?: LabelOf): string {
  const { entries, phase } = tournament;
  const bracket = phase === "playing" || phase === "finished" ? bracketOf(tournament) : [];
  const table = tableOf(tournament).map((row) => ({
    ...row,
    ...(entries.find(({ id }) => id === row.entry) as Entry),
  }));
  const rows = table.map(({ id, name, language, place, points, played, won, drawn, lost, forfeits }) => {
    const figures = [points, played, won, drawn, lost, forfeits];
    return [place, asText(name), language, ...figures, reachedBy(id, bracket)];
  });
  const labels = table.map(({ name, label }) => label ?? labelOf?.(name));
  return writeCsv(withLabels([HEADER, ...rows], labels), separator);
}
