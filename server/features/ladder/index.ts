import type { FastifyRequest } from "fastify";
import { z } from "zod";
import type { Progress } from "../../../shared/features/ladder/progress.ts";
import { parseOrRefuse, secretSchema } from "../../../shared/protocol/client-messages.ts";
import { requireAsker } from "../../http/parts.ts";
import type { Feature, FeatureParts } from "../feature.ts";
import { hatHooks } from "./hats.ts";
import { StageDirector, withStage } from "./stage-room.ts";

const carrySchema = z.object({ to: secretSchema });

export function ladderFeature({ node: { store }, players, guards }: FeatureParts): Feature {
  const identityOf = async ({ headers }: FastifyRequest): Promise<string> =>
    (await requireAsker(players, headers)).player;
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
    previewRoom: ({ challenge }) =>
      challenge?.kind === "stage"
        ? { description: "Watch an attempt at a stage of Snakepit’s ladder." }
        : undefined,
    // Each route is about whoever's secret is in the header, and answers with progress as it then stands.
    addRoutes(app) {
      app.get("/api/progress", async (request) => progress(await identityOf(request)));

      app.post("/api/progress/carry", async (request) => {
        const from = await identityOf(request);
        const { player: to } = await players.identify(
          parseOrRefuse(carrySchema, request.body ?? {}, "bad-request").to,
        );
        guards.spend(request.address, "progressChanges");
        return progress(await players.join(from, to));
      });

      app.delete("/api/progress", async (request) => {
        const identity = await identityOf(request);
        guards.spend(request.address, "progressChanges");
        await store.queryAfterMatches("eraseProgress", identity);
        return progress(identity);
      });
    },
  };
}
