import type { CupRecord } from "../../../shared/features/cup/cup.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { msg } from "../../../shared/words.ts";
import { arePublic } from "../../http/matches.ts";
import { RECORD_ID, type RouteParts } from "../../http/parts.ts";
import { addTableRoute, type FindTable } from "../../http/tables.ts";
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
  const findTable: FindTable = async ({ params: { id = "" } }) => {
    const cup = await findCup(parts, id);
    return { fileName: `snakepit-cup-${cup.id}`, write: (...format) => csvOf(cup, ...format) };
  };
  return {
    rooms: CUP_HOOKS,
    pages: [
      { path: "/cup/:id", preview: ({ params: { id = "" } }) => findCup(parts, id).then(previewOfCup) },
    ],
    previewRoom: previewOfCupRoom,
    addRoutes(app) {
      app.get<{ Params: { id: string } }>("/api/cups/:id", ({ params }) => findCup(parts, params.id));
      addTableRoute(app, "/api/cups/:id", findTable);
    },
    addAdminRoutes: ({ app }) => addTableRoute(app, "/cups/:id", findTable, () => parts.names.readLabels()),
  };
}
