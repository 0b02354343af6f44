import type { IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import proxyAddr from "@fastify/proxy-addr";
import type { FastifyInstance } from "fastify";
import { Refusal } from "../../shared/refusal.ts";
import type { Guards } from "../guards/guards.ts";
import { isFromThisComputer, isRelayed } from "../guards/visitor.ts";
import type { Metrics } from "../monitoring/metrics.ts";
import type { Site } from "../site/site.ts";

export interface HealthOptions {
  /** Who may read the metrics besides this computer: addresses, ranges, or names of ranges. */
  metricsFrom?: string[] | "nobody";
}

interface HealthParts extends HealthOptions {
  /** Why this node should get no new players just now, each as a sentence. */
  problems(): string[];
  metrics: Metrics;
  guards: Guards;
  site: Site;
}

export function addHealthRoutes(
  app: FastifyInstance,
  { problems, metrics, metricsFrom = [], guards, site }: HealthParts,
): void {
  // A supervisor may share its address with a crowd, and would restart a server that refused it.
  const unlimited = { config: { unlimited: true } };

  const isNamed = proxyAddr.compile(metricsFrom === "nobody" ? [] : metricsFrom);

  function mayScrape(request: IncomingMessage): boolean {
    if (metricsFrom === "nobody" || isRelayed(request, site)) return false;
    const listening = app.server.address() as AddressInfo;
    return isNamed(request.socket.remoteAddress ?? "", 0) || isFromThisComputer(request, site, listening);
  }

  app.get("/healthz", unlimited, () => ({ status: "ok" }));

  app.get("/readyz", unlimited, () => {
    const present = problems();
    if (present.length > 0) throw new Refusal("unavailable", present.join(" "));
    return { status: "ok" };
  });

  app.get("/metrics", async ({ address, raw }, reply) => {
    if (!mayScrape(raw))
      throw new Refusal(
        "not-found",
        "Metrics are served only at the server's own port, to localhost and to those whom --metrics-from names.",
      );
    guards.spend(address, "scrapes");
    return reply.type(metrics.contentType).send(await metrics.text());
  });
}
