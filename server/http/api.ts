import type { FastifyInstance } from "fastify";
import { newRoomSchema, parseOrRefuse } from "../../shared/protocol/client-messages.ts";
import type { RoomInfo } from "../../shared/protocol/server-messages.ts";
import { MAPS } from "../../shared/rules/maps.ts";
import { PRESETS } from "../../shared/rules/presets.ts";
import type { Guards } from "../guards/guards.ts";
import type { Registry } from "../rooms/registry.ts";
import type { Room } from "../rooms/room.ts";
import { roomLinks, type Site } from "./site.ts";

const MAX_LISTED_ROOMS = 50;

export interface ApiParts {
  registry: Registry;
  site: Site;
  guards: Guards;
}

export function addApiRoutes(app: FastifyInstance, { registry, site, guards }: ApiParts): void {
  const describe = (room: Room): RoomInfo => ({ ...room.describe(), ...roomLinks(site, room.code) });

  app.get("/api/presets", () => ({
    presets: Object.entries(PRESETS).map(([id, preset]) => ({ id, ...preset })),
  }));

  app.get("/api/maps", () => ({ maps: Object.entries(MAPS).map(([name, map]) => ({ name, map })) }));

  app.post("/api/rooms", ({ body = {}, address }, reply) => {
    const { password, ...setup } = parseOrRefuse(newRoomSchema, body, "bad-request");
    guards.admitRoom(address, password);
    const room = registry.create(setup);
    return reply.code(201).send({ ...describe(room), hostToken: room.hostToken });
  });

  app.get("/api/rooms", () => ({ rooms: registry.listed().slice(0, MAX_LISTED_ROOMS).map(describe) }));

  app.get<{ Params: { code: string } }>("/api/rooms/:code", async ({ params: { code }, address }) =>
    describe(await guards.lookUp(address, code, () => registry.get(code))),
  );
}
