import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { FastifyInstance } from "fastify";
import type { LevelWithSilent, Logger } from "pino";
import type { Clock } from "../../shared/clock.ts";
import { addDailyRoutes } from "../features/daily/routes.ts";
import { addProgressRoutes } from "../features/ladder/routes.ts";
import { NamePolicy } from "../features/moderation/name-policy.ts";
import { featuresOf, type ModerationOptions } from "../features/moderation/options.ts";
import { ShownRecords } from "../features/moderation/shown-records.ts";
import { Connections } from "../guards/connections.ts";
import { type GuardOptions, Guards } from "../guards/guards.ts";
import { addAdmission } from "../http/admission.ts";
import { addApiRoutes } from "../http/api.ts";
import { createApp } from "../http/app.ts";
import { addHealthRoutes, type HealthOptions } from "../http/health.ts";
import { addPageRoutes } from "../http/page.ts";
import { addRecordRoutes } from "../http/records.ts";
import { addSecurityHeaders } from "../http/security-headers.ts";
import { addSiteRoutes } from "../http/site-routes.ts";
import { PACKAGE_ROOT } from "../lib/paths.ts";
import { systemClock } from "../lib/system-clock.ts";
import { createLog } from "../monitoring/log.ts";
import { Metrics } from "../monitoring/metrics.ts";
import { Refusals } from "../monitoring/refusals.ts";
import type { Registry } from "../rooms/registry.ts";
import { type Addresses, addressesOf } from "../site/addresses.ts";
import { createSite, type Site, type SiteOptions } from "../site/site.ts";
import { CLOSE_MS, openGateway } from "../socket/gateway.ts";
import { startModeration } from "./start-moderation.ts";
import { type RoomsOptions, startRooms } from "./start-rooms.ts";

export interface ServerOptions
  extends SiteOptions,
    GuardOptions,
    RoomsOptions,
    ModerationOptions,
    HealthOptions {
  port: number;
  /** All interfaces if left out. */
  host?: string;
  logLevel?: LevelWithSilent;
  clock?: Clock;
  /** How long a client that sends probes may be silent before it counts as away. */
  silenceMs?: number;
}

export interface RunningServer {
  addresses: Addresses;
  site: Site;
  registry: Registry;
  log: Logger;
  stop(): Promise<void>;
}

/** The default of 511 overflows when a few thousand clients connect at once. */
const LISTEN_BACKLOG = 4096;

async function listen(app: FastifyInstance, { port, host }: ServerOptions): Promise<void> {
  const on = (address: string): Promise<string> =>
    app.listen({ port, host: address, backlog: LISTEN_BACKLOG });
  await on(host ?? "::").catch((error: NodeJS.ErrnoException) => {
    const noIpv6 = host === undefined && (error.code === "EAFNOSUPPORT" || error.code === "EADDRNOTAVAIL");
    return noIpv6 ? on("0.0.0.0") : Promise.reject(error);
  });
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { clock = systemClock, logLevel = "warn" } = options;
  const log = createLog(logLevel);
  const site: Site = createSite(options, () => node.lease.peers.flatMap(({ url }) => url ?? []));
  const guards = new Guards(clock, options);
  const refusals = new Refusals(clock, log);
  const app = createApp({ log, limits: guards.limits, noteRefusal: refusals.note, basePath: site.basePath });
  const connections = new Connections(app.server, site, guards);
  const metrics: Metrics = new Metrics({
    rooms: () => registry.rooms.length,
    players: () => registry.players,
    sockets: () => guards.sockets,
    storeQueue: () => node.writer.queued,
    connections,
    refusals: refusals.counts,
  });
  const names = new NamePolicy(options);
  const rooms = await startRooms(options, {
    clock,
    log,
    site,
    features: featuresOf(options),
    names,
    onTick: metrics.observeTick,
  });
  const { node } = rooms;
  const { registry } = node;
  const moderation = await startModeration(options, {
    ...rooms,
    guards,
    site,
    names,
    log,
    wallTime: Date.now,
  });
  const stopRooms = (): Promise<void> => {
    moderation.stop();
    return rooms.stop();
  };

  const parts = {
    ...rooms,
    moderator: moderation.moderator,
    names,
    records: new ShownRecords(node, rooms.archive, names),
    hasAdmin: options.adminPassword !== undefined,
    site,
    guards,
    registry,
    metrics,
    metricsFrom: options.metricsFrom,
    problems: () => node.problems,
    clock,
    log,
    noteRefusal: refusals.note,
  };
  addSecurityHeaders(app, site);
  addAdmission(app, site, guards);
  // Probes come straight to the port, and need not know the base path.
  for (const prefix of new Set([...site.mounts, ""]))
    app.register(async (scope) => addHealthRoutes(scope, parts), { prefix });
  for (const prefix of site.mounts) {
    const addRoutes = async (scope: FastifyInstance): Promise<void> => {
      addSiteRoutes(scope, parts);
      addApiRoutes(scope, parts);
      addRecordRoutes(scope, parts);
      addProgressRoutes(scope, parts);
      addDailyRoutes(scope, parts);
      moderation.addRoutes(scope);
      addPageRoutes(scope, parts, join(PACKAGE_ROOT, "dist", "client"));
    };
    app.register(addRoutes, { prefix });
  }
  for (const event of ["connection", "request", "upgrade", "clientError"])
    app.server.prependListener(event, rooms.runOverdueTicks);
  const closeSockets = openGateway({ server: app.server, silenceMs: options.silenceMs, ...parts });
  await listen(app, options).catch(async (error) => {
    await stopRooms();
    throw error;
  });

  return {
    addresses: addressesOf(app.server.address() as AddressInfo),
    site,
    registry,
    log,
    async stop() {
      log.info("stopping");
      const saved = stopRooms();
      closeSockets();
      const cancelCut = clock.after(CLOSE_MS, () => connections.destroyAll());
      await Promise.all([app.close(), saved]);
      cancelCut();
    },
  };
}
