import { z } from "zod";
import type { SavedMaps } from "../../../shared/features/editor/maps.ts";
import { parseOrRefuse } from "../../../shared/protocol/client-messages.ts";
import { MAX_ROOM_NAME_LETTERS } from "../../../shared/protocol/constants.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { formatMap } from "../../../shared/rules/game-map.ts";
import { parseMap } from "../../../shared/rules/map-text.ts";
import { msg } from "../../../shared/words.ts";
import { RECORD_ID, requireAsker } from "../../http/parts.ts";
import { cleanText } from "../../lib/text.ts";
import type { Feature, FeatureParts } from "../feature.ts";

const mapSchema = z.object({ name: z.string(), map: z.string(), replace: z.boolean().default(true) });

export function editorFeature({ node: { store }, players, guards, names }: FeatureParts): Feature {
  /** Only their player sees these names, so they are shown as a private room's is. */
  const mapsOf = async (player: string): Promise<SavedMaps> => ({
    maps: names.show(await store.query("readMaps", player, Date.now()), false),
  });
  return {
    addRoutes(app) {
      app.get("/api/me/maps", async ({ headers }) => mapsOf((await requireAsker(players, headers)).player));

      app.post("/api/me/maps", async ({ headers, address, body = {} }) => {
        const { player, device } = await requireAsker(players, headers);
        guards.spend(address, "playerChanges");
        const asked = parseOrRefuse(mapSchema, body, "bad-request");
        const typed = cleanText(asked.name, MAX_ROOM_NAME_LETTERS);
        if (typed === "") throw new Refusal("bad-request", msg("Type a name first."));
        const name = names.isClassroom ? names.showName(typed, false) : typed;
        const map = formatMap(parseMap(asked.map));
        const payer = guards.budgetOf(address)?.id;
        await store.query("saveMap", device, { name, map, replace: asked.replace, payer }, Date.now());
        return mapsOf(player);
      });

      app.delete<{ Params: { id: string } }>(
        "/api/me/maps/:id",
        async ({ headers, address, params: { id } }) => {
          const { player } = await requireAsker(players, headers);
          guards.spend(address, "playerChanges");
          if (!RECORD_ID.test(id) || !(await store.query("deleteMap", player, id)))
            throw new Refusal("not-found", msg("That is not one of your maps."));
          return mapsOf(player);
        },
      );
    },
  };
}
