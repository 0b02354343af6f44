import type { AddressInfo } from "node:net";
import { join } from "node:path";
import type { Clock } from "../../shared/clock.ts";
import { type Addresses, addressesOf } from "../http/addresses.ts";
import { addApiRoutes } from "../http/api.ts";
import { createApp } from "../http/app.ts";
import { addPageRoutes } from "../http/page.ts";
import { Registry } from "../rooms/registry.ts";
import { Scheduler } from "../rooms/scheduler.ts";
import { newSeed } from "../rooms/secrets.ts";
import { openGateway } from "../socket/gateway.ts";
import { ThinkTank } from "../thinking/think-tank.ts";
import { PACKAGE_ROOT } from "./package-root.ts";

export interface ServerOptions {
  port: number;
  /** All interfaces if left out. */
  host?: string;
  clock?: Clock;
}

export interface RunningServer {
  addresses: Addresses;
  registry: Registry;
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

export async function startServer({
  port,
  host,
  clock = systemClock,
}: ServerOptions): Promise<RunningServer> {
  const app = createApp();
  const logError = (details: object, message: string): void => app.log.error(details, message);
  const tank = new ThinkTank(join(PACKAGE_ROOT, "dist", "server", "thinking", "worker.js"), logError);
  const registry = new Registry({
    clock,
    scheduler: new Scheduler(clock),
    think: tank.think.bind(tank),
    newSeed,
    logError,
  });
  addApiRoutes(app, registry);
  addPageRoutes(app, registry, join(PACKAGE_ROOT, "dist", "client"));
  const closeSockets = openGateway({ server: app.server, registry, clock, logError });

  const listen = (address: string): Promise<string> =>
    app.listen({ port, host: address, backlog: LISTEN_BACKLOG });
  await listen(host ?? "::").catch((error: NodeJS.ErrnoException) => {
    const noIpv6 = host === undefined && (error.code === "EAFNOSUPPORT" || error.code === "EADDRNOTAVAIL");
    return noIpv6 ? listen("0.0.0.0") : Promise.reject(error);
  });

  return {
    addresses: addressesOf(app.server.address() as AddressInfo),
    registry,
    async stop() {
      registry.closeAll();
      closeSockets();
      await Promise.all([app.close(), tank.close()]);
    },
  };
}
