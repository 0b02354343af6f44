import { z } from "zod";
import { daySchema, parseOrRefuse } from "../../../shared/protocol/client-messages.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { msg } from "../../../shared/words.ts";
import type { Page } from "../../http/page.ts";
import { playerOf, RECORD_ID } from "../../http/parts.ts";
import type { Feature, FeatureParts } from "../feature.ts";
import { Daily } from "./daily.ts";
import { DailyDirector } from "./daily-director.ts";
import { previewOfDailyRoom, previewOfDay } from "./preview.ts";
import { isTimeZone } from "./streak.ts";

const querySchema = z.object({
  day: daySchema.optional(),
  // A link whose ghost is mangled still opens its day.
  ghost: z.string().regex(RECORD_ID).optional().catch(undefined),
  // A browser may know a zone that this server does not, and still gets its board.
  zone: z.string().refine(isTimeZone).catch("UTC"),
});

export function dailyFeature({ node: { store }, services, players, names }: FeatureParts): Feature {
  const daily = new Daily(store, services);
  const page: Page = {
    path: "/daily",
    async preview({ query }) {
      const { day, ghost, zone } = parseOrRefuse(querySchema, query, "bad-request");
      const asked = { day: daily.requireDay(day), now: services.wallTime(), zone, player: null };
      if (!ghost) return previewOfDay(day);
      const board = await store.query("readDailyBoard", { ...asked, ghost });
      return previewOfDay(day, names.showBoard(board).ghosts.linked);
    },
  };
  return {
    rooms: {
      direct: ({ challenge }) => (challenge?.kind === "daily" ? new DailyDirector(daily) : undefined),
    },
    setUp: ({ daily: day, ...request }) => (day ? daily.roomFor(day, request) : request),
    pages: [page],
    previewRoom: previewOfDailyRoom,
    addRoutes(app) {
      app.get("/api/daily", ({ query }) => {
        const { day } = parseOrRefuse(querySchema, query, "bad-request");
        return daily.describe(daily.requireDay(day));
      });

      app.get("/api/daily/scores", async ({ query, headers }) => {
        const { day, ghost = null, zone } = parseOrRefuse(querySchema, query, "bad-request");
        const player = await playerOf(players, headers);
        const asked = { day: daily.requireDay(day), now: services.wallTime(), zone, player, ghost };
        return names.showBoard(await store.queryAfterMatches("readDailyBoard", asked));
      });

      app.get<{ Params: { id: string } }>("/api/daily/ghosts/:id", async ({ params: { id } }, reply) => {
        const file = RECORD_ID.test(id) && (await store.queryAfterMatches("readGhost", id));
        if (file) return reply.type("application/octet-stream").send(file);
        throw new Refusal(
          "match-not-found",
          msg("There is no ghost with that id. Old ones are cleared away."),
        );
      });
    },
    stop: () => daily.close(),
  };
}
