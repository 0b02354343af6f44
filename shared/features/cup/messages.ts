// What clients send to run a cup. It is apart from the cup's types, so that the page need not load Zod.
import { z } from "zod";
import { PRESET_IDS } from "../../rules/presets.ts";
import { settingsOverridesSchema } from "../../rules/settings.ts";
import { CUP_ACTIONS, CUP_MINUTES, CUP_STEPS, MAX_CUP_GAMES } from "./cup.ts";

const listedGame = z
  .object({
    preset: z.enum(PRESET_IDS).optional(),
    shelved: z.string().optional(),
    settings: settingsOverridesSchema.optional(),
  })
  .refine(({ preset, shelved }) => (preset ?? shelved) !== undefined, "must have a preset, or be shelved");

export type ListedGame = z.infer<typeof listedGame>;

export const CUP_MESSAGES = [
  z.object({
    type: z.literal("cup"),
    minutes: z.number().min(CUP_MINUTES[0]).max(CUP_MINUTES[1]).optional(),
    games: z.array(listedGame).min(1).max(MAX_CUP_GAMES).optional(),
  }),
  z.object({
    type: z.literal("cup-control"),
    action: z.enum(CUP_ACTIONS),
    at: z.object({ game: z.int().min(1), stage: z.enum(CUP_STEPS) }).optional(),
  }),
  z.object({ type: z.literal("vote"), option: z.int().min(0) }),
] as const;
