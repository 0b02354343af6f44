import type { CupRecord } from "../../../shared/features/cup/cup.ts";
import { parseOrRefuse } from "../../../shared/protocol/client-messages.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { msg } from "../../../shared/words.ts";
import { arePublic } from "../../http/matches.ts";
import { RECORD_ID, type RouteParts } from "../../http/parts.ts";
import { csvQuerySchema } from "../../lib/csv.ts";
import type { Feature, FeatureParts } from "../feature.ts";
import { csvOf } from "./csv.ts";
import { CUP_HOOKS } from "./cup-director.ts";
import { previewOfCup, previewOfCupRoom } from "./preview.ts";

/** A finished cup, with its names as this server shows them. */
export async function findCup({ node, names }: RouteParts, id: string): Promise<CupRecord> {
  const read = (): Promise<CupRecord | null> => node.store.query("readCup", id);
  // Whoever has just seen a ceremony expects to find its page.
  const cup = RECORD_ID.test(id) && ((await read()) ?? (await node.writer.settle().then(read)));
  if (!cup)
    throw new Refusal(
      "cup-not-found",
      msg("There is no finished cup with that id. Old ones are cleared away."),
    );
  const matchIds = cup.games.flatMap(({ matchId }) => matchId ?? []);
  return names.showNamed(cup, await arePublic(node, matchIds));
}

export function cupFeature(parts: FeatureParts): Feature {
  return {
    rooms: CUP_HOOKS,
    pages: [
      { path: "/cup/:id", preview: ({ params: { id = "" } }) => findCup(parts, id).then(previewOfCup) },
    ],
    previewRoom: previewOfCupRoom,
    addRoutes(app) {
      app.get<{ Params: { id: string } }>("/api/cups/:id", ({ params }) => findCup(parts, params.id));

      app.get<{ Params: { id: string } }>("/api/cups/:id/table.csv", async ({ params, query }, reply) => {
        const { separator } = parseOrRefuse(csvQuerySchema, query, "bad-request");
        const cup = await findCup(parts, params.id);
        return reply
          .type("text/csv; charset=utf-8")
          .header("content-disposition", `attachment; filename="snakepit-cup-${cup.id}.csv"`)
          .send(csvOf(cup, separator));
      });
    },
  };
}
