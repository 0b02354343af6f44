// What a tournament's routes take.
import { z } from "zod";
import {
  type Fault,
  HELPERS,
  LANGUAGES,
  MAX_QUOTE_LENGTH,
  MAX_SOURCE_LENGTH,
} from "../../../../shared/features/workshop/program.ts";
import {
  type GameReport,
  type NewEntry,
  type NewTournament,
  OUTCOMES,
  TOURNAMENT_GAMES,
  TOURNAMENT_LIMITS,
} from "../../../../shared/features/workshop/tournament/tournament.ts";
import { MAX_NAME_LETTERS } from "../../../../shared/protocol/constants.ts";
import { cleanText } from "../../../lib/text.ts";

const typed = (letters: number) => z.string().transform((text) => cleanText(text, letters));

/** A program has a say in these, and must not be able to get a whole batch refused. */
const quote = z.string().transform((text) => text.slice(0, MAX_QUOTE_LENGTH));
const line = z.int().min(1).nullable().catch(null);

const fault: z.ZodType<Fault | null> = z
  .discriminatedUnion("kind", [
    z.object({ kind: z.literal("error"), message: quote, line }),
    z.object({ kind: z.literal("misuse"), helper: z.enum(HELPERS), line }),
    z.object({ kind: z.literal("too-slow"), line }),
    z.object({ kind: z.literal("bad-answer"), answer: quote }),
    z.object({ kind: z.literal(["no-function", "no-answer", "hung", "crashed"]) }),
  ])
  .nullable()
  .catch({ kind: "crashed" });

const report: z.ZodType<GameReport> = z.object({
  id: z.string().max(40),
  outcome: z.enum(OUTCOMES),
  faults: z.tuple([fault, fault]),
  log: z.array(z.int().min(0).max(255)).max(TOURNAMENT_LIMITS.logBytes).nullable(),
});

export const SCHEMAS = {
  tournament: z.object({
    name: typed(TOURNAMENT_LIMITS.nameLetters),
    preset: z.enum(TOURNAMENT_GAMES),
    isClassroom: z.boolean().default(true),
    password: z.string().optional(),
  }) satisfies z.ZodType<NewTournament>,
  phase: z.object({ phase: z.enum(["open", "closed", "playing"]) }),
  entry: z.object({
    name: typed(MAX_NAME_LETTERS),
    language: z.enum(LANGUAGES),
    source: z.string().max(MAX_SOURCE_LENGTH),
  }) satisfies z.ZodType<NewEntry>,
  games: z.object({ games: z.array(report).max(TOURNAMENT_LIMITS.gamesPerBatch) }),
};

/** In JSON, a character takes up to six bytes, and a byte of a log up to four. */
export const BODY_BYTES = {
  entry: 6 * MAX_SOURCE_LENGTH + 4096,
  games: TOURNAMENT_LIMITS.gamesPerBatch * (4 * TOURNAMENT_LIMITS.logBytes + 12 * MAX_QUOTE_LENGTH + 4096),
};
