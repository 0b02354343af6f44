import type { FastifyInstance } from "fastify";
import { newRoomSchema, parseOrRefuse } from "../../shared/protocol/client-messages.ts";
import type { RoomPreview } from "../../shared/protocol/server-messages.ts";
import { Refusal } from "../../shared/refusal.ts";
import { MAPS } from "../../shared/rules/maps.ts";
import { PRESETS } from "../../shared/rules/presets.ts";
import { msg } from "../../shared/words.ts";
import { type Directory, noSuchRoom } from "../cluster/directory.ts";
import type { Daily } from "../features/daily/daily.ts";
import { withStage } from "../features/ladder/stage-room.ts";
import type { Moderator } from "../features/moderation/moderator.ts";
import type { NamePolicy } from "../features/moderation/name-policy.ts";
import type { Guards } from "../guards/guards.ts";
import type { Site } from "../site/site.ts";
import { askerOf } from "./records.ts";

export interface ApiParts {
  directory: Directory;
  daily: Daily;
  site: Site;
  guards: Guards;
  moderator: Moderator;
  names: NamePolicy;
}

export function addApiRoutes(app: FastifyInstance, parts: ApiParts): void {
  const { directory, guards, moderator, names } = parts;
  app.get("/api/presets", () => ({
    presets: Object.entries(PRESETS).map(([id, preset]) => ({ id, ...preset })),
  }));

  app.get("/api/maps", () => ({ maps: Object.entries(MAPS).map(([name, map]) => ({ name, map })) }));

  app.post("/api/rooms", async ({ body = {}, address, headers }, reply) => {
    const { password, daily, ...asked } = parseOrRefuse(newRoomSchema, body, "bad-request");
    moderator.checkBans(address, askerOf(headers));
    guards.admitRoom(address, password);
    const setup = withStage(daily ? parts.daily.roomFor(daily, asked) : asked);
    return reply.code(201).send(await directory.create(setup, guards.budgetOf(address)));
  });

  app.post("/api/public-room", ({ body = {}, address, headers }) => {
    const { password } = parseOrRefuse(newRoomSchema.pick({ password: true }), body, "bad-request");
    if (names.isClassroom) throw new Refusal("not-allowed", msg("This server has no public rooms."));
    moderator.checkBans(address, askerOf(headers));
    return directory.findPublic(() => guards.admitRoom(address, password), guards.budgetOf(address));
  });

  app.get("/api/rooms", async () => ({
    rooms: names.isClassroom ? [] : await directory.listed(),
  }));

  app.get<{ Params: { code: string } }>("/api/rooms/:code", ({ params: { code }, address, headers }) => {
    const asker = askerOf(headers);
    // The admin's pass gets past a ban, so only someone who shows a secret is turned away here.
    if (asker) moderator.checkBans(address, asker);
    return guards.lookUp(address, code, () => directory.describe(code, guards.budgetOf(address), asker));
  });

  app.get<{ Params: { code: string } }>("/api/rooms/:code/preview", async ({ params: { code }, address }) => {
    const room = await guards.lookUp(address, code, () => directory.peek(code));
    if (!room) throw noSuchRoom();
    const present = room.players.filter(({ away }) => !away).length;
    return { code: room.code, name: room.name, present } satisfies RoomPreview;
  });
}
