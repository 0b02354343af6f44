import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { parseOrRefuse, secretSchema } from "../../../shared/protocol/client-messages.ts";
import { SECRET_HEADER } from "../../../shared/protocol/records.ts";
import type { Archive } from "../../cluster/archive.ts";
import type { Guards } from "../../guards/guards.ts";
import { hashSecret } from "../../lib/secrets.ts";

const headersSchema = z.object({ [SECRET_HEADER]: secretSchema });
const carrySchema = z.object({ to: secretSchema });

const identityOf = ({ headers }: FastifyRequest): string =>
  hashSecret(parseOrRefuse(headersSchema, headers, "bad-request")[SECRET_HEADER]);

/** Each is about whoever's secret is in the header, and answers with progress as it then stands. */
export function addProgressRoutes(
  app: FastifyInstance,
  { archive, guards }: { archive: Archive; guards: Guards },
): void {
  app.get("/api/progress", (request) => archive.progress(identityOf(request)));

  app.post("/api/progress/carry", async (request) => {
    const from = identityOf(request);
    const to = hashSecret(parseOrRefuse(carrySchema, request.body ?? {}, "bad-request").to);
    guards.spend(request.address, "progressChanges");
    await archive.carryProgress(from, to);
    return archive.progress(to);
  });

  app.delete("/api/progress", async (request) => {
    const identity = identityOf(request);
    guards.spend(request.address, "progressChanges");
    await archive.eraseProgress(identity);
    return archive.progress(identity);
  });
}
