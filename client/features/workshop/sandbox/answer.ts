// A program may have taken over its worker, so the page checks whatever comes from one.
import "../../../platform/no-eval.ts";
import { z } from "zod";
import {
  type Answer,
  HELPERS,
  MAX_LABEL_LENGTH,
  MAX_MARKS,
  MAX_PRINTED_LENGTH,
  MAX_QUOTE_LENGTH,
} from "../../../../shared/features/workshop/program.ts";
import { DIRECTIONS } from "../../../../shared/rules/geometry.ts";

const line = z.int().positive().nullable().catch(null);
const quote = z.string().transform((text) => text.slice(0, MAX_QUOTE_LENGTH));

const fault = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("error"), message: quote, line }),
  z.object({ kind: z.literal("misuse"), helper: z.enum(HELPERS), line }),
  z.object({ kind: z.literal("too-slow"), line }),
  z.object({ kind: z.literal("bad-answer"), answer: quote }),
  z.object({ kind: z.literal("no-function") }),
  z.object({ kind: z.literal("no-answer") }),
  z.object({ kind: z.literal("crashed") }),
]);

const mark = z.object({ cell: z.tuple([z.number(), z.number()]), label: z.string().max(MAX_LABEL_LENGTH) });

export const answerSchema: z.ZodType<Answer> = z.object({
  move: z.enum(DIRECTIONS).nullable(),
  fault: fault.nullable(),
  printed: z.string().max(MAX_PRINTED_LENGTH),
  marks: z.array(mark).max(MAX_MARKS),
});
