import { z } from "zod";
import { type Change, KEPT_LIMITS } from "./kept.ts";
import { LANGUAGES } from "./program.ts";

const id = z.string().regex(/^[\w-]{1,40}$/);
const count = z.int().nonnegative();
const name = z.string().max(KEPT_LIMITS.nameLength);
const item = z.object({ id, at: count.max(KEPT_LIMITS.latestTime) });
/** The route checks a source's length, so that a player is told of it in their own words. */
const code = item.extend({ name, language: z.enum(LANGUAGES), source: z.string() });

const keptSchema = z.discriminatedUnion("kind", [
  code.extend({ kind: z.literal("program"), isRemoved: z.boolean() }),
  code.extend({ kind: z.literal("version"), program: id, number: count }),
  item.extend({
    kind: z.literal("test"),
    program: id,
    name,
    moment: z.string().max(KEPT_LIMITS.momentLength),
  }),
  item.extend({ kind: z.literal("lesson") }),
]);

export const changeSchema: z.ZodType<Change> = z
  .object({
    id,
    item: keptSchema.nullable(),
    history: z
      .array(z.tuple([id, count]))
      .min(1)
      .max(KEPT_LIMITS.writers),
  })
  .refine((change) => !change.item || change.item.id === change.id, "The item has another id.");
