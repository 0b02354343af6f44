// What clients send about the shelf. It is apart from the shelf's types, so that the page need not load Zod.
import { z } from "zod";
import { PRESET_IDS } from "../../rules/presets.ts";
import { settingsOverridesSchema } from "../../rules/settings.ts";

export const SHELF_MESSAGES = [
  z.object({
    type: z.literal("shelve"),
    name: z.string(),
    replace: z.boolean().optional(),
    game: z.object({ preset: z.enum(PRESET_IDS), settings: settingsOverridesSchema.optional() }).optional(),
  }),
  z.object({ type: z.literal("unshelve"), name: z.string() }),
] as const;
