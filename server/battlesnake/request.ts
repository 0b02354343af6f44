import { z } from "zod";
import { FULL_HEALTH } from "../../shared/battlesnake/api.ts";
import { RANGES } from "../../shared/rules/setting-values.ts";

const coord = z.object({ x: z.int(), y: z.int() });
/** The engine is written in Go, where an empty list may come out as `null`. */
const coords = z
  .array(coord)
  .nullish()
  .transform((list) => list ?? []);

const snake = z.object({
  id: z.string(),
  health: z.int().default(FULL_HEALTH),
  body: z.array(coord).min(1),
});

const ruleset = z.object({
  name: z.string().nullish(),
  settings: z.object({ hazardDamagePerTurn: z.number().nullish() }).nullish(),
});

/** Only what a move depends on. Every other field may be anything, or missing. */
export const requestSchema = z.object({
  game: z
    .object({ id: z.string().nullish(), ruleset: ruleset.nullish(), timeout: z.number().nullish() })
    .nullish(),
  turn: z.int().default(0),
  board: z.object({
    width: z.int().min(1).max(RANGES.width[1]),
    height: z.int().min(1).max(RANGES.height[1]),
    food: coords,
    hazards: coords,
    snakes: z.array(snake).max(RANGES.maxPlayers[1]).nullish(),
  }),
  you: snake,
});

export type BattlesnakeRequest = z.infer<typeof requestSchema>;
