import type { FastifyInstance } from "fastify";
import { Refusal } from "../../shared/refusal.ts";
import type { Guards } from "../guards/guards.ts";
import { isRelayed } from "../guards/visitor.ts";
import type { Metrics } from "../monitoring/metrics.ts";
import type { Site } from "../site/site.ts";

interface HealthParts {
  /** Why this node should get no new players just now, each as a sentence. */
  problems(): string[];
  metrics: Metrics;
  guards: Guards;
  site: Site;
}

export function addHealthRoutes(
  app: FastifyInstance,
  { problems, metrics, guards, site }: HealthParts,
): void {
  // A supervisor may share its address with a crowd, and would restart a server that refused it.
  const unlimited = { config: { unlimited: true } };

  app.get("/healthz", unlimited, () => ({ status: "ok" }));

  app.get("/readyz", unlimited, () => {
    const present = problems();
    if (present.length > 0) throw new Refusal("unavailable", present.join(" "));
    return { status: "ok" };
  });

  app.get("/metrics", async ({ address, raw }, reply) => {
    if (isRelayed(raw, site))
      throw new Refusal(
        "not-found",
        "Metrics are not served through a proxy or tunnel. Ask the server's own port.",
      );
    guards.spend(address, "scrapes");
    return reply.type(metrics.contentType).send(await metrics.text());
  });
}
