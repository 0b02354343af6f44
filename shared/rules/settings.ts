import { z } from "zod";
import { DIRECTIONS } from "./geometry.ts";
import { MAX_MAP_CHARACTERS } from "./map-text.ts";
import { CHARACTERS, CHOICES, RANGES } from "./setting-values.ts";

function within(name: keyof typeof RANGES): z.ZodInt {
  const [min, max] = RANGES[name];
  const error = `must be a whole number from ${min} to ${max}`;
  return z.int({ error }).min(min, { error }).max(max, { error });
}

/** Each setting on its own; docs/rules.md explains them. `resolveSettings` checks how they fit together. */
export const settingsSchema = z.strictObject({
  width: within("width"),
  height: within("height"),
  edges: z.enum(CHOICES.edges),
  wallRing: z.boolean(),
  map: z.string().max(MAX_MAP_CHARACTERS).nullable(),
  wallsCloseAfterMs: within("wallsCloseAfterMs").nullable(),
  wallsCloseEveryMs: within("wallsCloseEveryMs"),

  tickMs: within("tickMs"),
  speedUp: z.enum(CHOICES.speedUp),

  startLength: within("startLength"),
  startShape: z.enum(CHOICES.startShape),
  startPlace: z.enum(CHOICES.startPlace),
  startHeading: z.enum(DIRECTIONS),
  waitForKey: z.boolean(),

  maxLength: within("maxLength").nullable(),
  trails: z.boolean(),
  graceTicks: within("graceTicks"),
  headOn: z.enum(CHOICES.headOn),
  hunger: within("hunger").nullable(),
  lives: within("lives").nullable(),
  extraLifeEvery: within("extraLifeEvery").nullable(),
  respawnMs: within("respawnMs"),

  foodCount: within("foodCount"),
  remains: z.boolean(),
  scoring: z.enum(CHOICES.scoring),
  showLevel: z.boolean(),

  maxPlayers: within("maxPlayers"),
  bots: within("bots"),
  botLevel: z.enum(CHOICES.botLevel),
  characters: z
    .array(z.strictObject({ name: z.enum(CHARACTERS), level: z.enum(CHOICES.botLevel).nullable() }))
    .max(CHARACTERS.length),
  botsRespawn: z.boolean(),
  teams: within("teams").nullable(),
  lateJoin: z.enum(CHOICES.lateJoin),
  autoStart: z.boolean(),

  winBy: z.enum(CHOICES.winBy),
  roundMs: within("roundMs").nullable(),
  roundsToWin: within("roundsToWin"),
});

export type Settings = z.infer<typeof settingsSchema>;

export const settingsOverridesSchema = settingsSchema.partial();
