import { z } from "zod";
import { parseOrRefuse } from "../../../shared/protocol/client-messages.ts";
import { COMPANIES, PERIODS } from "../../../shared/protocol/records.ts";
import { PRESET_IDS, PRESETS } from "../../../shared/rules/presets.ts";
import { settingsSchema } from "../../../shared/rules/settings.ts";
import { playerOf } from "../../http/parts.ts";
import type { Feature, FeatureParts } from "../feature.ts";

const querySchema = z.object({
  preset: z.enum(PRESET_IDS),
  tickMs: z.coerce.number().pipe(settingsSchema.shape.tickMs).optional(),
  period: z.enum(PERIODS).default("all"),
  company: z.enum(COMPANIES).optional(),
});

export function scoresFeature({ node, players, names }: FeatureParts): Feature {
  return {
    pages: [{ path: "/scores" }],
    addRoutes(app) {
      app.get("/api/scores", async ({ query, headers }) => {
        const { preset, tickMs, period, company } = parseOrRefuse(querySchema, query, "bad-request");
        const board = await node.store.queryAfterMatches("readScores", {
          preset,
          tickMs: tickMs ?? PRESETS[preset].settings.tickMs,
          period,
          companies: company ? [company] : COMPANIES,
          player: await playerOf(players, headers),
          now: Date.now(),
        });
        return names.showBoard(board);
      });
    },
  };
}
