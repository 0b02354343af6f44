import { z } from "zod";
import { SHELF_MESSAGES } from "../features/club/shelf-messages.ts";
import { CUP_MESSAGES } from "../features/cup/messages.ts";
import { Refusal, type RefusalCode } from "../refusal.ts";
import { DIRECTIONS } from "../rules/geometry.ts";
import { PRESET_IDS } from "../rules/presets.ts";
import { RANGES } from "../rules/setting-values.ts";
import { settingsOverridesSchema } from "../rules/settings.ts";
import { msg } from "../words.ts";
import {
  COLOURS,
  EMOTES,
  HATS,
  MAX_MUTED_IDS,
  MIN_SECRET_CHARACTERS,
  PATTERNS,
  PHRASE_IDS,
  PROTOCOL_VERSION,
} from "./constants.ts";

const tick = z.int().min(0);
const token = z.string().max(200);
export const secretSchema = token.min(MIN_SECRET_CHARACTERS);
const memberId = z.string().max(20);
const role = z.enum(["player", "spectator"]);

export const daySchema = z.iso.date({ error: "must be a date as YYYY-MM-DD" });

const profile = {
  name: z.string().optional(),
  colour: z.enum(COLOURS).optional(),
  pattern: z.enum(PATTERNS).optional(),
  hat: z.enum(HATS).nullable().optional(),
};

const roomSetupSchema = z.object({
  preset: z.enum(PRESET_IDS).optional(),
  settings: settingsOverridesSchema.optional(),
  name: z.string().optional(),
  listed: z.boolean().optional(),
});

/** The body of `POST /api/rooms`. */
export const newRoomSchema = roomSetupSchema.extend({
  attended: z.boolean().optional(),
  firstGame: z.boolean().optional(),
  daily: z.union([z.boolean(), daySchema], { error: "must be true, or a date as YYYY-MM-DD" }).optional(),
  password: z.string().optional(),
  stage: z.string().optional(),
});

const clientMessageSchema = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("join"),
    protocol: z.literal(PROTOCOL_VERSION),
    ...profile,
    role: role.optional(),
    bot: z.boolean().optional(),
    screen: z.boolean().optional(),
    controller: z.boolean().optional(),
    stream: z.enum(["snapshots", "deltas"]).optional(),
    deltaFormat: z.int().min(1).optional(),
    roomChanges: z.boolean().optional(),
    token: token.optional(),
    hostToken: token.optional(),
    secret: secretSchema.optional(),
    seen: tick.optional(),
  }),
  z.object({ type: z.literal("turn"), direction: z.enum(DIRECTIONS), tick: tick.optional() }),
  z.object({ type: z.literal("boost"), on: z.boolean(), tick: tick.optional() }),
  z.object({ type: z.literal("probe"), id: z.uint32(), tick: tick.optional() }),
  z.object({ type: z.literal("resync"), seen: tick.optional() }),
  z.object({ type: z.literal("arrivals") }),
  z.object({ type: z.literal("leave") }),
  z.object({ type: z.literal("away"), away: z.boolean() }),
  z.object({ type: z.literal("pause"), paused: z.boolean() }),
  z.object({ type: z.literal("ready"), ready: z.boolean() }),
  z.object({ type: z.literal("hold"), on: z.boolean() }),
  z.object({ type: z.literal("role"), role }),
  z.object({ type: z.literal("profile"), ...profile, team: z.int().min(0).lt(RANGES.teams[1]).optional() }),
  z.object({ type: z.literal("chat"), text: z.string() }),
  z.object({ type: z.literal("emote"), emote: z.enum(EMOTES) }),
  z.object({ type: z.literal("phrase"), phrase: z.enum(PHRASE_IDS) }),
  z.object({ type: z.literal("report"), id: memberId, reason: z.string().optional() }),
  z.object({ type: z.literal("start") }),
  z.object({ type: z.literal("stop") }),
  z.object({ type: z.literal("retry") }),
  z.object({
    type: z.literal("configure"),
    ...roomSetupSchema.shape,
    locked: z.boolean().optional(),
    keepLineUp: z.boolean().optional(),
    shelved: z.string().optional(),
    resume: z.boolean().optional(),
  }),
  ...CUP_MESSAGES,
  ...SHELF_MESSAGES,
  z.object({ type: z.literal("reset-standings") }),
  z.object({ type: z.literal("end-season") }),
  z.object({ type: z.literal("remove-standing"), id: memberId }),
  z.object({ type: z.literal("mute"), ids: z.array(memberId).max(MAX_MUTED_IDS), on: z.boolean() }),
  z.object({ type: z.literal("kick"), id: memberId }),
  z.object({ type: z.literal("readmit"), id: memberId }),
]);

export type RoomSetup = Omit<z.infer<typeof newRoomSchema>, "password">;
export type Role = z.infer<typeof role>;
export type ClientMessage = z.infer<typeof clientMessageSchema>;
export type MessageOf<Type extends ClientMessage["type"]> = Extract<ClientMessage, { type: Type }>;

const MAX_EXPLANATION_CHARACTERS = 400;

/** The value as its schema's type, or a refusal that names each field that is wrong. */
export function parseOrRefuse<T>(schema: z.ZodType<T>, value: unknown, code: RefusalCode): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { issues } = result.error;
  const explanation = issues
    .slice(0, 3)
    .map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message))
    .join("; ")
    .slice(0, MAX_EXPLANATION_CHARACTERS);
  if (issues[0]?.path[0] === "settings")
    throw new Refusal("bad-settings", msg("Those settings are not valid."), {}, explanation);
  // A player can cause a bad request, with a mistyped link. Only a program sends a bad message.
  if (code === "bad-request")
    throw new Refusal(code, msg("The server did not understand that request."), {}, explanation);
  throw new Refusal(code, explanation);
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal("bad-json", "That is not valid JSON.");
  }
}

/** The same checks as generated code, since every turn and probe passes through them. */
const compiledMessageSchema = z.compile(clientMessageSchema);

const versionedJoin = z.object({ type: z.literal("join"), protocol: z.number() });

export function parseClientMessage(text: string): ClientMessage {
  const value = parseJson(text);
  try {
    return parseOrRefuse(compiledMessageSchema, value, "bad-message");
  } catch (refusal) {
    // Another version's join may differ in any field, so the version is the cause worth naming.
    const version = versionedJoin.safeParse(value).data?.protocol ?? PROTOCOL_VERSION;
    if (version === PROTOCOL_VERSION) throw refusal;
    throw new Refusal("bad-protocol", msg("This server speaks protocol {spoken}, not {asked}."), {
      spoken: PROTOCOL_VERSION,
      asked: version,
    });
  }
}
