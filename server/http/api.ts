import type { AddressInfo } from "node:net";
import type { FastifyInstance } from "fastify";
import { parseOrRefuse, roomSetupSchema } from "../../shared/protocol/client-messages.ts";
import { MAPS } from "../../shared/rules/maps.ts";
import { PRESETS } from "../../shared/rules/presets.ts";
import type { Registry } from "../rooms/registry.ts";
import { addressesOf, isLoopback } from "./addresses.ts";
import { sendError } from "./errors.ts";

const MAX_LISTED_ROOMS = 50;
const UPGRADE_ADVICE =
  "A WebSocket request arrived without its Upgrade header. If a proxy is in front of Snakepit, have it use " +
  "HTTP/1.1 and pass on the Upgrade and Connection headers.";

export function addApiRoutes(app: FastifyInstance, registry: Registry): void {
  app.get("/healthz", () => ({ status: "ok" }));

  app.get("/api/presets", () => ({
    presets: Object.entries(PRESETS).map(([id, preset]) => ({ id, ...preset })),
  }));

  app.get("/api/maps", () => ({ maps: Object.entries(MAPS).map(([name, map]) => ({ name, map })) }));

  // Only a browser on this very machine needs the LAN address, so nobody else learns it.
  app.get("/api/site", ({ ip, headers }) => {
    const onThisMachine = isLoopback(ip) && !headers["x-forwarded-for"] && !headers.forwarded;
    const [lanUrl = null] = onThisMachine ? addressesOf(app.server.address() as AddressInfo).lan : [];
    return { lanUrl };
  });

  app.post("/api/rooms", ({ body }, reply) => {
    const room = registry.create(
      parseOrRefuse(roomSetupSchema, body === undefined ? {} : body, "bad-request"),
    );
    return reply.code(201).send({ ...room.describe(), hostToken: room.hostToken });
  });

  app.get("/api/rooms", () => ({
    rooms: registry
      .listed()
      .slice(0, MAX_LISTED_ROOMS)
      .map((room) => room.describe()),
  }));

  app.get<{ Params: { code: string } }>("/api/rooms/:code", ({ params }) =>
    registry.get(params.code).describe(),
  );

  let advised = false;
  app.get("/api/rooms/:code/socket", (request, reply) => {
    if (!advised) request.log.warn(UPGRADE_ADVICE);
    advised = true;
    return sendError(reply.header("upgrade", "websocket"), 426, "upgrade-required", UPGRADE_ADVICE);
  });
}
