import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { FastifyInstance } from "fastify";
import type { LevelWithSilent, Logger } from "pino";
import type { Clock } from "../../shared/clock.ts";
import { Connections } from "../guards/connections.ts";
import { type GuardOptions, Guards } from "../guards/guards.ts";
import { type Addresses, addressesOf } from "../http/addresses.ts";
import { addAdmission } from "../http/admission.ts";
import { addApiRoutes } from "../http/api.ts";
import { createApp } from "../http/app.ts";
import { addHealthRoutes } from "../http/health.ts";
import { addPageRoutes } from "../http/page.ts";
import { addSecurityHeaders } from "../http/security-headers.ts";
import { createSite, type Site, type SiteOptions } from "../http/site.ts";
import { addSiteRoutes } from "../http/site-routes.ts";
import { createLog } from "../monitoring/log.ts";
import { Metrics } from "../monitoring/metrics.ts";
import { Refusals } from "../monitoring/refusals.ts";
import type { Registry } from "../rooms/registry.ts";
import { Scheduler } from "../rooms/scheduler.ts";
import { newSeed } from "../rooms/secrets.ts";
import { CLOSE_MS, openGateway } from "../socket/gateway.ts";
import { ThinkTank } from "../thinking/think-tank.ts";
import { CountedRegistry } from "./counted-registry.ts";
import { PACKAGE_ROOT } from "./package-root.ts";

export interface ServerOptions extends SiteOptions, GuardOptions {
  port: number;
  /** All interfaces if left out. */
  host?: string;
  /** On if left out. */
  chat?: boolean;
  logLevel?: LevelWithSilent;
  clock?: Clock;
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

const systemClock: Clock = {
  now: () => performance.now(),
  after(delayMs, run) {
    // Node rounds a delay down, and a timer that fires early is a wasted wake-up.
    const timer = setTimeout(run, Math.max(0, Math.ceil(delayMs)));
    return () => clearTimeout(timer);
  },
};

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
  const logError = (details: object, message: string): void => log.error(details, message);
  const site = createSite(options);
  const guards = new Guards(clock, options);
  const refusals = new Refusals(clock, log);
  const app = createApp({ log, limits: guards.limits, noteRefusal: refusals.note, basePath: site.basePath });
  const connections = new Connections(app.server, site, guards);
  const metrics = new Metrics({
    rooms: (): number => registry.open.length,
    players: (): number => registry.open.reduce((sum, { seats }) => sum + seats.players.length, 0),
    sockets: () => guards.sockets,
    // Rooms are kept in memory alone, so no write ever waits.
    storeQueue: () => 0,
    connections,
    refusals: refusals.counts,
  });

  const tank = new ThinkTank(join(PACKAGE_ROOT, "dist", "server", "thinking", "worker.js"), logError);
  const registry = new CountedRegistry({
    clock,
    scheduler: new Scheduler(clock),
    think: tank.think.bind(tank),
    newSeed,
    logError,
  });

  let stopping = false;
  const problems = (): string[] => (stopping ? ["The server is stopping."] : []);
  const parts = { site, guards, registry, metrics, problems, clock, logError, noteRefusal: refusals.note };
  addSecurityHeaders(app, site, () => []);
  addAdmission(app, site, guards);
  // Probes come straight to the port, and need not know the base path.
  for (const prefix of new Set([...site.mounts, ""]))
    app.register(async (scope) => addHealthRoutes(scope, parts), { prefix });
  for (const prefix of site.mounts) {
    const addRoutes = async (scope: FastifyInstance): Promise<void> => {
      addSiteRoutes(scope, parts);
      addApiRoutes(scope, parts);
      addPageRoutes(scope, parts, join(PACKAGE_ROOT, "dist", "client"));
    };
    app.register(addRoutes, { prefix });
  }
  const closeSockets = openGateway({ server: app.server, ...parts });
  await listen(app, options);

  return {
    addresses: addressesOf(app.server.address() as AddressInfo),
    site,
    registry,
    log,
    async stop() {
      stopping = true;
      log.info("stopping");
      registry.closeAll();
      closeSockets();
      const cancelCut = clock.after(CLOSE_MS, () => connections.destroyAll());
      await Promise.all([app.close(), tank.close()]);
      cancelCut();
    },
  };
}
