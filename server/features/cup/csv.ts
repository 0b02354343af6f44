import type { CupRecord } from "../../../shared/features/cup/cup.ts";
import { asText, type LabelOf, type Separator, withLabels, writeCsv } from "../../lib/csv.ts";
import { resultOf } from "./table.ts";

/** The table with each game's points. */
export function csvOf({ table, games }: CupRecord, separator?: Separator, labelOf?: LabelOf): string {
  const played = games.filter(({ matchId }) => matchId);
  const header = [
    "Place",
    "Name",
    "Points",
    ...played.map((game) => asText(`Game ${games.indexOf(game) + 1}: ${game.shelved?.name ?? game.title}`)),
  ];
  const rows = table.map(({ id, place, name, points }) => [
    place,
    asText(name),
    points,
    ...played.map((game) => resultOf(game, id)?.points),
  ]);
  const labels = table.map(({ name }) => labelOf?.(name));
  return writeCsv(withLabels([header, ...rows], labels), separator);
}
