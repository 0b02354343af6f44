import type { CupRecord } from "../../../shared/features/cup/cup.ts";
import { asText, type Separator, writeCsv } from "../../lib/csv.ts";
import { resultOf } from "./table.ts";

/** The table with each game's points. */
export function csvOf({ table, games }: CupRecord, separator?: Separator): string {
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
  return writeCsv([header, ...rows], separator);
}
