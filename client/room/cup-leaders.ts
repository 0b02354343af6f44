import type { CupInfo } from "../../shared/protocol/cup.ts";

/** The ids of those who wear the crown: everyone with the most points, once there are any. */
export const leadersOf = (cup: CupInfo | null): string[] =>
  cup?.table.flatMap(({ id, points }) => (points > 0 && points === cup.table[0]?.points ? id : [])) ?? [];
