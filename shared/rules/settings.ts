import { z } from "zod";
import { DIRECTIONS } from "./geometry.ts";
import { MAX_MAP_CHARACTERS } from "./map-text.ts";
import { CHARACTERS, CHOICES, HELPS, type Help, PICKUPS, RANGES } from "./setting-values.ts";

function intInRange(name: keyof typeof RANGES): z.ZodInt {
  const [min, max] = RANGES[name];
  const error = `must be a whole number from ${min} to ${max}`;
  return z.int({ error }).min(min, { error }).max(max, { error });
}

function helpingHandsFor(id: z.ZodString): z.ZodArray<z.ZodType<{ id: string; help: Help }>> {
  return z.array(z.strictObject({ id, help: z.enum(HELPS) })).max(RANGES.maxPlayers[1]);
}

/** Each setting on its own; docs/rules.md explains them. `resolveSettings` checks how they fit together. */
export const settingsSchema = z.strictObject({
  width: intInRange("width"),
  height: intInRange("height"),
  edges: z.enum(CHOICES.edges),
  wallRing: z.boolean(),
  map: z.string().max(MAX_MAP_CHARACTERS).nullable(),
  wallsCloseAfterMs: intInRange("wallsCloseAfterMs").nullable(),
  wallsCloseEveryMs: intInRange("wallsCloseEveryMs"),
  growsWithPlayers: z.boolean(),

  tickMs: intInRange("tickMs"),
  speedUp: z.enum(CHOICES.speedUp),
  boost: z.boolean(),

  startLength: intInRange("startLength"),
  startShape: z.enum(CHOICES.startShape),
  startPlace: z.enum(CHOICES.startPlace),
  startHeading: z.enum(DIRECTIONS),
  waitForKey: z.boolean(),

  maxLength: intInRange("maxLength").nullable(),
  trails: z.boolean(),
  graceTicks: intInRange("graceTicks"),
  headOn: z.enum(CHOICES.headOn),
  hunger: intInRange("hunger").nullable(),
  lives: intInRange("lives").nullable(),
  extraLifeEvery: intInRange("extraLifeEvery").nullable(),
  respawnMs: intInRange("respawnMs"),
  spawnShieldMs: intInRange("spawnShieldMs"),

  foodCount: intInRange("foodCount"),
  fruitSeed: intInRange("fruitSeed").nullable(),
  remains: z.boolean(),
  pickups: z.array(z.enum(PICKUPS)).max(PICKUPS.length),
  scoring: z.enum(CHOICES.scoring),
  killPoints: intInRange("killPoints"),
  showLevel: z.boolean(),

  maxPlayers: intInRange("maxPlayers"),
  bots: intInRange("bots"),
  botLevel: z.enum(CHOICES.botLevel),
  characters: z
    .array(z.strictObject({ name: z.enum(CHARACTERS), level: z.enum(CHOICES.botLevel).nullable() }))
    .max(CHARACTERS.length),
  botsRespawn: z.boolean(),
  botsJoinAtScore: intInRange("botsJoinAtScore"),
  teams: intInRange("teams").nullable(),
  evenTeams: z.boolean(),
  lateJoin: z.enum(CHOICES.lateJoin),
  autoStart: z.boolean(),
  helpingHands: helpingHandsFor(z.string().max(20)),

  // Each of these turns on a game in shared/games. They are listed here because every stored room and replay has them.
  waves: z.boolean(),
  turf: z.boolean(),
  nests: z.boolean(),

  winBy: z.enum(CHOICES.winBy),
  roundMs: intInRange("roundMs").nullable(),
  roundsToWin: intInRange("roundsToWin"),
  maxRounds: intInRange("maxRounds").nullable(),

  anyFirstFruit: z.boolean(),
  fruitBlocksSpawns: z.boolean(),
  returnsFromZero: z.boolean(),
  leaversLoseWins: z.boolean(),
});

export type Settings = z.infer<typeof settingsSchema>;

/** The name of a setting that is on or off. */
export type Switch = {
  [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never;
}[keyof Settings];

const SNAKE_ID = z
  .string()
  .regex(/^[pb]\d{1,9}$/, "must be the id of a player or a computer snake, such as p1");

/** What a host may send. A room's settings reach everyone unscreened, so an id cannot be free text. */
export const settingsOverridesSchema = settingsSchema
  .extend({ helpingHands: helpingHandsFor(SNAKE_ID) })
  .partial();
