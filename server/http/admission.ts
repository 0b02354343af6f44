import type { FastifyInstance } from "fastify";
import type { Guards } from "../guards/guards.ts";
import { checkOrigin } from "../guards/origin.ts";
import { addressOf } from "../guards/visitor.ts";
import type { Site } from "../site/site.ts";

declare module "fastify" {
  interface FastifyRequest {
    /** What the per-address limits count this request under. */
    address: string;
  }

  interface FastifyContextConfig {
    unlimited?: boolean;
  }
}

/** The checks that every request passes before its body is read. */
export function addAdmission(app: FastifyInstance, site: Site, guards: Guards): void {
  app.decorateRequest("address", "");
  app.addHook("onRequest", async (request) => {
    request.address = addressOf(request.raw, site);
    if (!request.routeOptions.config.unlimited) guards.spend(request.address, "requests");
    if (request.method !== "GET" && request.method !== "HEAD") checkOrigin(request.raw, site);
  });
  app.addHook("onSend", async ({ address }, _, payload) => {
    if (typeof payload === "string" || payload instanceof Uint8Array)
      guards.chargeForAnswer(address, payload.length);
    return payload;
  });
}
