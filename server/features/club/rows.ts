// How a club's rows are read. Each reader throws on one that its users could not work with.
import { z } from "zod";
import type { Person } from "../../../shared/features/club/club.ts";
import { anObject, checked, named } from "../../store/records.ts";
import type { Entry } from "./tables.ts";
import type { EveningTotals, Totals } from "./totals.ts";

const list = z.array(anObject);
const ids = z.array(z.string());
const results = z.array(z.object({ id: z.string() }));
const moment = z.object({ id: z.string(), at: z.number() });

const ENTRY = z.discriminatedUnion("kind", [
  moment.extend({ kind: z.enum(["match", "earlier"]), results }),
  moment.extend({ kind: z.literal("cup"), winners: ids }),
  moment.extend({ kind: z.literal("season"), without: ids.optional() }),
]);

const EVENING = z.object({ number: z.number(), games: anObject, table: anObject, cups: list, records: list });

const TOTALS = z.object({
  people: z.record(z.string(), z.object({ games: anObject, against: anObject })),
  records: list,
  evening: EVENING.nullable(),
  season: z.object({ table: anObject, race: z.array(z.object({ gains: anObject })) }),
  pastSeasons: z.array(z.object({ table: list })),
});

export type Profile = Omit<Person, "id">;

export const asEntry = ({ entry }: { entry: string }): Entry => checked(ENTRY, JSON.parse(entry));
export const asTotals = ({ totals }: { totals: string }): Totals => checked(TOTALS, JSON.parse(totals));
export const asEvening = ({ totals }: { totals: string }): EveningTotals =>
  checked(EVENING, JSON.parse(totals));
export const asProfile = ({ profile }: { profile: string }): Profile => checked(named, JSON.parse(profile));
