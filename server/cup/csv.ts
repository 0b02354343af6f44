import { stringify } from "csv-stringify/sync";
import type { CupRecord } from "../../shared/protocol/cup.ts";
import { resultOf } from "./table.ts";

/** What a spreadsheet would take for a number, a date or a truth value. The library deals with formulas. */
const NOT_PLAIN_TEXT =
  /^[\d\s.,:/()%$€£#]|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s./-]*\d/i;

/** The table with each game's points. The byte order mark tells Excel that it is UTF-8. */
export function csvOf({ table, games }: CupRecord): string {
  const played = games.filter(({ matchId }) => matchId);
  const header = [
    "Place",
    "Name",
    "Points",
    ...played.map((game) => `Game ${games.indexOf(game) + 1}: ${game.title}`),
  ];
  const rows = table.map(({ id, name, points }, index) => [
    index + 1,
    NOT_PLAIN_TEXT.test(name) ? `'${name}` : name,
    points,
    ...played.map((game) => resultOf(game, id)?.points),
  ]);
  return stringify([header, ...rows], {
    bom: true,
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: "windows",
  });
}
