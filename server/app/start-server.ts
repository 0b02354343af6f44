import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { FastifyInstance } from "fastify";
import type { LevelWithSilent, Logger } from "pino";
import type { Clock } from "../../shared/clock.ts";
import { Connections } from "../guards/connections.ts";
import { type GuardOptions, Guards } from "../guards/guards.ts";
import { addAdminRoutes } from "../http/admin.ts";
import { addAdmission } from "../http/admission.ts";
import { addApiRoutes } from "../http/api.ts";
import { createApp } from "../http/app.ts";
import { addHealthRoutes, type HealthOptions } from "../http/health.ts";
import { addMatchRoutes } from "../http/matches.ts";
import { addMeRoutes } from "../http/me.ts";
import { addPageRoutes } from "../http/page.ts";
import { addSecurityHeaders } from "../http/security-headers.ts";
import { addSiteRoutes } from "../http/site-routes.ts";
import { newSeed } from "../lib/secrets.ts";
import { builtFile, PACKAGE_ROOT } from "../lib/system.ts";
import { systemClock } from "../lib/time.ts";
import { createLog } from "../monitoring/log.ts";
import { Metrics } from "../monitoring/metrics.ts";
import { Refusals } from "../monitoring/refusals.ts";
import type { Registry } from "../rooms/registry.ts";
import type { RoomState } from "../rooms/saved.ts";
import { type Addresses, addressesOf } from "../site/addresses.ts";
import { createSite, roomLinks, type Site, type SiteOptions } from "../site/site.ts";
import { CLOSE_MS, openGateway } from "../socket/gateway.ts";
import { isPostgres } from "../store/location.ts";
import { onNotice } from "../store/notices.ts";
import { SearchPool } from "../thinking/search-pool.ts";
import { Scheduler } from "../workload/scheduler.ts";
import { Workload } from "../workload/workload.ts";
import { openStoreThread, type StoreThread } from "./store-thread.ts";
import { type RoomsOptions, wireRooms } from "./wire-rooms.ts";

export interface ServerOptions extends SiteOptions, GuardOptions, RoomsOptions, HealthOptions {
  port: number;
  /** All interfaces if left out. */
  host?: string;
  /** A file's path or a PostgreSQL URL. In memory if left out. */
  database?: string;
  /** That database, if it is open already. */
  store?: StoreThread;
  /** Milliseconds since 1970, as rooms and their directors see them. */
  wallTime?(): number;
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
  const { clock = systemClock, logLevel = "warn", wallTime = Date.now, database } = options;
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
  const stopNotices = onNotice(({ level, details, message }) => log[level](details, message));
  const store = options.store ?? (await openStoreThread(database));
  const searches = new SearchPool(builtFile("thinking/worker"), log);
  const scheduler = new Scheduler(clock, metrics.observeTick);
  const workload = new Workload(clock);
  const rooms = wireRooms(
    {
      clock,
      wallTime,
      scheduler,
      workload,
      think: searches.think.bind(searches),
      newSeed,
      log,
      links: (code, nodeUrl) => roomLinks(site, code, nodeUrl),
      store,
      guards,
      // Two servers on one SQLite file are more likely an accident than a cluster.
      url: site.nodeUrl ?? (database && isPostgres(database) ? site.publicUrl : null),
    },
    options,
  );
  const { node, features } = rooms;
  const { registry } = node;
  async function stopRooms(): Promise<void> {
    await Promise.all([rooms.stop(), searches.close()]);
    await store.close();
    stopNotices();
  }
  await rooms.start();

  const parts = {
    ...rooms,
    site,
    registry,
    workload,
    metrics,
    adminPassword: options.adminPassword,
    metricsFrom: options.metricsFrom,
    pages: features.flatMap(({ pages = [] }) => pages),
    previewRoom: (room: RoomState) => features.map((feature) => feature.previewRoom?.(room)).find(Boolean),
    problems: () => node.problems,
    clock,
    log,
    noteRefusal: refusals.note,
    runOverdueTicks: scheduler.runOverdue,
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
      addMatchRoutes(scope, parts);
      addMeRoutes(scope, parts);
      for (const feature of features) feature.addRoutes?.(scope, site);
      addAdminRoutes(scope, parts, (admin) => {
        for (const feature of features) feature.addAdminRoutes?.(admin);
      });
      addPageRoutes(scope, parts, join(PACKAGE_ROOT, "dist", "client"));
    };
    app.register(addRoutes, { prefix });
  }
  for (const event of ["connection", "request", "upgrade", "clientError"])
    app.server.prependListener(event, scheduler.runOverdue);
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
