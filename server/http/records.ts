import type { IncomingHttpHeaders } from "node:http";
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { parseOrRefuse } from "../../shared/protocol/client-messages.ts";
import { COMPANIES, PERIODS, SECRET_HEADER } from "../../shared/protocol/records.ts";
import { PRESET_IDS, PRESETS } from "../../shared/rules/presets.ts";
import { settingsSchema } from "../../shared/rules/settings.ts";
import type { Archive } from "../cluster/archive.ts";
import { csvOf } from "../features/cup/csv.ts";
import type { NamePolicy } from "../features/moderation/name-policy.ts";
import type { ShownRecords } from "../features/moderation/shown-records.ts";
import type { Guards } from "../guards/guards.ts";
import { hashSecret } from "../lib/secrets.ts";

const scoreQuerySchema = z.object({
  preset: z.enum(PRESET_IDS),
  tickMs: z.coerce.number().pipe(settingsSchema.shape.tickMs).optional(),
  period: z.enum(PERIODS).default("all"),
  company: z.enum(COMPANIES).optional(),
});

const csvQuerySchema = z.object({ separator: z.enum(["comma", "semicolon"]).optional() });

/** The identity of whoever asks, if they have shown a secret. */
export function askerOf({ [SECRET_HEADER]: secret }: IncomingHttpHeaders): string | null {
  return typeof secret === "string" ? hashSecret(secret) : null;
}

export function addRecordRoutes(
  app: FastifyInstance,
  {
    archive,
    records,
    guards,
    names,
  }: { archive: Archive; records: ShownRecords; guards: Guards; names: NamePolicy },
): void {
  app.get<{ Params: { code: string } }>(
    "/api/rooms/:code/matches",
    async ({ params: { code }, address }) => ({
      matches: await guards.lookUp(address, code, () => records.matches(code)),
    }),
  );

  app.get<{ Params: { id: string } }>("/api/matches/:id/replay", async ({ params: { id } }, reply) => {
    const file = await records.replay(id);
    return reply
      .type("application/octet-stream")
      .header("content-disposition", `attachment; filename="${id}.snakepit"`)
      .send(file);
  });

  app.get<{ Params: { id: string } }>("/api/cups/:id", ({ params: { id } }) => records.cup(id));

  app.get<{ Params: { id: string } }>("/api/cups/:id/table.csv", async ({ params: { id }, query }, reply) => {
    const { separator } = parseOrRefuse(csvQuerySchema, query, "bad-request");
    const cup = await records.cup(id);
    return reply
      .type("text/csv; charset=utf-8")
      .header("content-disposition", `attachment; filename="snakepit-cup-${cup.id}.csv"`)
      .send(csvOf(cup, separator));
  });

  app.get("/api/scores", async ({ query, headers }) => {
    const { preset, tickMs, period, company } = parseOrRefuse(scoreQuerySchema, query, "bad-request");
    const board = await archive.scores({
      preset,
      tickMs: tickMs ?? PRESETS[preset].settings.tickMs,
      period,
      companies: company ? [company] : COMPANIES,
      player: askerOf(headers),
    });
    return names.showBoard(board);
  });
}
