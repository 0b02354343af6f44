import {
  bracketOf,
  championOf,
  type Tie,
} from "../../../../shared/features/workshop/tournament/knock-out.ts";
import { tableOf } from "../../../../shared/features/workshop/tournament/round-robin.ts";
import type { Entry, Tournament } from "../../../../shared/features/workshop/tournament/tournament.ts";
import { asText, type Separator, writeCsv } from "../../../lib/csv.ts";

const LAST_ROUNDS = ["Final", "Semi-final", "Quarter-final"];

/** The furthest that an entry has come in the knock-out. */
function reachedBy(entry: number, bracket: Tie[][]): string {
  if (championOf(bracket) === entry) return "Champion";
  const fromEnd = bracket
    .toReversed()
    .findIndex((ties) => ties.some(({ sides }) => sides.some((side) => side?.entry === entry)));
  return fromEnd < 0 ? "" : (LAST_ROUNDS[fromEnd] ?? `Last ${2 ** (fromEnd + 1)}`);
}

/** The round robin's table, with how far each came afterwards. It has a column of labels for someone who sees any. */
export function csvOf(tournament: Tournament, separator?: Separator): string {
  const { entries, phase } = tournament;
  const bracket = phase === "playing" || phase === "finished" ? bracketOf(tournament) : [];
  const hasLabels = entries.some(({ label }) => label);
  const labelled = (text: string): string[] => (hasLabels ? [text] : []);
  const figures = ["Points", "Played", "Won", "Drawn", "Lost", "Forfeits"];
  const header = ["Place", "Name", ...labelled("Label"), "Language", ...figures, "Knock-out"];
  const rows = tableOf(tournament).map(({ entry, place, points, played, won, drawn, lost, forfeits }) => {
    const { name, label = "", language } = entries.find(({ id }) => id === entry) as Entry;
    const who = [asText(name), ...labelled(asText(label)), language];
    return [place, ...who, points, played, won, drawn, lost, forfeits, reachedBy(entry, bracket)];
  });
  return writeCsv([header, ...rows], separator);
}
