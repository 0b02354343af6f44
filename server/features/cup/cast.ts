// Who is who in a finished cup.
import type { CupRecord, CupRow } from "../../../shared/features/cup/cup.ts";
import { REPLACEMENT_NAME } from "../../../shared/friendly-names.ts";
import { DEFAULT_SETUP } from "../../rooms/setup.ts";

/** In a cast, an id that starts with this stands for the room's name, which the page makes from its creator's. */
const CREATOR = "creator";

export const asCreators = (players: readonly string[]): { id: string; player: string }[] =>
  [...new Set(players)].map((player, index) => ({ id: CREATOR + index, player }));

export function withoutName(cup: CupRecord, id: string): CupRecord {
  if (id.startsWith(CREATOR)) return { ...cup, name: DEFAULT_SETUP.name };
  const own = cup.table.find((row) => row.id === id);
  const unnamed = (row: CupRow): CupRow => {
    if (row === own) return { ...row, name: REPLACEMENT_NAME };
    // An upset names someone who ended higher.
    if (row.award?.kind === "upset" && row.award.name === own?.name && own.place < row.place)
      return { ...row, award: { ...row.award, name: REPLACEMENT_NAME } };
    return row;
  };
  return { ...cup, table: cup.table.map(unnamed) };
}
