import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { daySchema, parseOrRefuse } from "../../../shared/protocol/client-messages.ts";
import type { Archive } from "../../cluster/archive.ts";
import type { ApiParts } from "../../http/api.ts";
import { askerOf } from "../../http/records.ts";

const querySchema = z.object({
  day: daySchema.optional(),
  // A link's ghost that is mangled is not found, like one that is cut off, and the day still opens.
  ghost: z
    .string()
    .regex(/^\w{1,40}$/)
    .optional()
    .catch(undefined),
});

export function addDailyRoutes(
  app: FastifyInstance,
  { daily, archive, names }: ApiParts & { archive: Archive },
): void {
  app.get("/api/daily", ({ query }) => {
    const { day } = parseOrRefuse(querySchema, query, "bad-request");
    return daily.describe(daily.requireDay(day));
  });

  app.get("/api/daily/scores", async ({ query, headers }) => {
    const { day, ghost = null } = parseOrRefuse(querySchema, query, "bad-request");
    const asked = { day: daily.requireDay(day), today: daily.today, player: askerOf(headers), ghost };
    return names.showBoard(await archive.dailyBoard(asked));
  });

  app.get<{ Params: { id: string } }>("/api/daily/ghosts/:id", async ({ params: { id } }, reply) => {
    const file = await archive.ghost(id);
    return reply.type("application/octet-stream").send(file);
  });
}
