import type { FastifyRequest } from "fastify";
import { z } from "zod";
import type { Progress } from "../../../shared/features/ladder/progress.ts";
import { parseOrRefuse, secretSchema } from "../../../shared/protocol/client-messages.ts";
import { SECRET_HEADER } from "../../../shared/protocol/records.ts";
import { hashSecret } from "../../lib/secrets.ts";
import type { Feature, FeatureParts } from "../feature.ts";
import { hatHooks } from "./hats.ts";
import { StageDirector, withStage } from "./stage-room.ts";

const headersSchema = z.object({ [SECRET_HEADER]: secretSchema });
const carrySchema = z.object({ to: secretSchema });

const identityOf = ({ headers }: FastifyRequest): string =>
  hashSecret(parseOrRefuse(headersSchema, headers, "bad-request")[SECRET_HEADER]);

export function ladderFeature({ node: { store }, guards }: FeatureParts): Feature {
  const progress = (identity: string): Promise<Progress> =>
    store.queryAfterMatches("readProgress", identity, Date.now());
  return {
    rooms: {
      direct: ({ challenge }) =>
        challenge?.kind === "stage" ? new StageDirector(challenge.rivalLook) : undefined,
      ...hatHooks(progress),
    },
    setUp: withStage,
    pages: [{ path: "/ladder" }, { path: "/ladder/:stage" }, { path: "/carry" }],
    // Each route is about whoever's secret is in the header, and answers with progress as it then stands.
    addRoutes(app) {
      app.get("/api/progress", (request) => progress(identityOf(request)));

      app.post("/api/progress/carry", async (request) => {
        const from = identityOf(request);
        const to = hashSecret(parseOrRefuse(carrySchema, request.body ?? {}, "bad-request").to);
        guards.spend(request.address, "progressChanges");
        await store.queryAfterMatches("carryProgress", from, to, Date.now());
        return progress(to);
      });

      app.delete("/api/progress", async (request) => {
        const identity = identityOf(request);
        guards.spend(request.address, "progressChanges");
        await store.queryAfterMatches("eraseProgress", identity);
        return progress(identity);
      });
    },
  };
}
