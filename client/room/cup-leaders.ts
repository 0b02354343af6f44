import { type CupInfo, leadersIn } from "../../shared/features/cup/cup.ts";

/** The ids of those who wear the crown. */
export const leadersOf = (cup: CupInfo | null): string[] => leadersIn(cup?.table ?? []).map(({ id }) => id);
