import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { checkSourceLength } from "../../../../shared/features/workshop/kept.ts";
import { changeSchema } from "../../../../shared/features/workshop/kept-schema.ts";
import { parseOrRefuse } from "../../../../shared/protocol/client-messages.ts";
import { type RouteParts, requireAsker } from "../../../http/parts.ts";

/** The longest source fits, though JSON may take six bytes for each of its characters. */
const MAX_BODY_BYTES = 192 * 1024;
/** A larger change counts as several. */
const BYTES_PER_SAVE = 4 * 1024;

const saveSchema = z.object({ player: z.string(), change: changeSchema });

export function addProgramRoutes(
  app: FastifyInstance,
  { node: { store }, players, guards }: RouteParts,
): void {
  app.get("/api/me/workshop", async ({ headers }) =>
    store.query("readWork", (await requireAsker(players, headers)).player, Date.now()),
  );

  app.post("/api/me/workshop", { bodyLimit: MAX_BODY_BYTES }, async ({ headers, address, body = {} }) => {
    const { device } = await requireAsker(players, headers);
    guards.spend(
      address,
      "workshopSaves",
      Math.ceil(Buffer.byteLength(JSON.stringify(body)) / BYTES_PER_SAVE),
    );
    const { player: author, change } = parseOrRefuse(saveSchema, body, "bad-request");
    if (change.item && "source" in change.item) checkSourceLength(change.item.source);
    return store.query(
      "keepChange",
      { device, author, payer: guards.budgetOf(address)?.id },
      change,
      Date.now(),
    );
  });
}
