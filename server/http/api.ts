import type { FastifyInstance } from "fastify";
import { newRoomSchema, parseOrRefuse, type RoomSetup } from "../../shared/protocol/client-messages.ts";
import { SECRET_HEADER } from "../../shared/protocol/records.ts";
import type { RoomPreview } from "../../shared/protocol/server-messages.ts";
import { Refusal } from "../../shared/refusal.ts";
import { MAPS } from "../../shared/rules/maps.ts";
import { PRESETS } from "../../shared/rules/presets.ts";
import { msg } from "../../shared/words.ts";
import { type Directory, noSuchRoom } from "../cluster/directory.ts";
import type { Identity } from "../players/identity.ts";
import type { Change } from "../rooms/setup.ts";
import { playerOf, type RouteParts } from "./parts.ts";

interface ApiParts extends RouteParts {
  directory: Directory;
  /** Throws a `Refusal` for someone who may not make or enter a room. */
  admit(address: string, identity: string | null): void;
  /** The room that a request asks for. */
  setUp(request: RoomSetup): Change;
}

export function addApiRoutes(app: FastifyInstance, parts: ApiParts): void {
  const { directory, players, guards, names, admit, setUp } = parts;

  async function admitToPlay(address: string, secret: unknown): Promise<Identity | undefined> {
    const asker = typeof secret === "string" ? await players.identifyToPlay(secret) : undefined;
    admit(address, asker?.player ?? null);
    return asker;
  }

  app.get("/api/presets", () => ({
    presets: Object.entries(PRESETS).map(([id, preset]) => ({ id, ...preset })),
  }));

  app.get("/api/maps", () => ({ maps: Object.entries(MAPS).map(([name, map]) => ({ name, map })) }));

  app.post("/api/rooms", async ({ body = {}, address, headers }, reply) => {
    const { password, ...asked } = parseOrRefuse(newRoomSchema, body, "bad-request");
    const creator = await admitToPlay(address, headers[SECRET_HEADER]);
    guards.admitRoom(address, password);
    return reply.code(201).send(await directory.create(setUp(asked), guards.budgetOf(address), creator));
  });

  app.post("/api/public-room", async ({ body = {}, address, headers }) => {
    const { password } = parseOrRefuse(newRoomSchema.pick({ password: true }), body, "bad-request");
    if (names.isClassroom) throw new Refusal("not-allowed", msg("This server has no public rooms."));
    await admitToPlay(address, headers[SECRET_HEADER]);
    return directory.findPublic(() => guards.admitRoom(address, password), guards.budgetOf(address));
  });

  app.get("/api/rooms", async () => ({
    rooms: names.isClassroom ? [] : await directory.listed(),
  }));

  app.get<{ Params: { code: string } }>(
    "/api/rooms/:code",
    async ({ params: { code }, address, headers }) => {
      // An open room is shown even while the database cannot say who asks. Its socket still checks.
      const asker = await playerOf(players, headers).catch(() => null);
      // The admin's pass gets past a ban, so only someone who shows a secret is turned away here.
      if (asker) admit(address, asker);
      return guards.lookUp(address, code, () => directory.describe(code, guards.budgetOf(address), asker));
    },
  );

  app.get<{ Params: { code: string } }>("/api/rooms/:code/preview", async ({ params: { code }, address }) => {
    const room = await guards.lookUp(address, code, () => directory.peek(code));
    if (!room) throw noSuchRoom();
    const present = room.players.filter(({ away }) => !away).length;
    return { code: room.code, name: room.name, present } satisfies RoomPreview;
  });
}
