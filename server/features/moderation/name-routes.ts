// The routes by which the owner allows and bars names, and labels pupils.
import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { MAX_LABEL_LETTERS } from "../../../shared/features/moderation/names.ts";
import { parseOrRefuse } from "../../../shared/protocol/client-messages.ts";
import { MAX_ROOM_NAME_LETTERS } from "../../../shared/protocol/constants.ts";
import { Refusal } from "../../../shared/refusal.ts";
import type { ClusterNode } from "../../cluster/cluster-node.ts";
import type { AdminRoutes } from "../../http/admin.ts";
import { cleanText } from "../../lib/text.ts";
import type { NamePolicy } from "./name-policy.ts";
import type { Orders } from "./orders.ts";
import { isPupilName } from "./pupil-names.ts";
import { NAME_LIMITS } from "./rulings.ts";

const typed = (letters: number): z.ZodType<string, string> =>
  z
    .string()
    .max(2000)
    .transform((text) => cleanText(text, letters));

const SCHEMAS = {
  ruling: z.object({
    name: typed(MAX_ROOM_NAME_LETTERS).refine(Boolean, "must have a visible letter"),
    verdict: z.enum(["allowed", "barred"]),
  }),
  undoing: z.object({ id: z.string().regex(/^[\w-]{1,50}$/) }),
  pupil: z.object({ name: z.string().refine(isPupilName, "must be a pupil's name") }),
  label: z.object({ label: typed(MAX_LABEL_LETTERS) }),
  shown: z.object({ names: z.array(z.string().max(256)).max(NAME_LIMITS.checkedNames) }),
};

export function addNameRoutes({ app, action }: AdminRoutes, { store }: ClusterNode, orders: Orders): void {
  const tellNodes = async (): Promise<object> => ({
    silentNodes: (await orders.give("enforceRulings")).silentNodes,
  });

  app.get("/names", async () => ({
    rulings: (await store.query("readRulings")).map(({ stems: _, ...ruling }) => ruling),
  }));
  app.get("/pupils", async () => ({ pupils: await store.query("readPupils") }));

  action("allow or bar a name", "POST /names", SCHEMAS.ruling, async ({ name, verdict }) => ({
    id: await store.query("ruleOnName", name, verdict),
    ...(await tellNodes()),
  }));

  action("undo a ruling on a name", "DELETE /names/:id", SCHEMAS.undoing, async ({ id }) => {
    if (!(await store.query("undoRuling", id)))
      throw new Refusal("not-found", "There is no such ruling any more.");
    return tellNodes();
  });

  // The label is read apart from the input, which is logged.
  action("label a pupil", "PUT /pupils/:name", SCHEMAS.pupil, async ({ name }, { body }) => {
    const { label } = parseOrRefuse(SCHEMAS.label, body, "bad-request");
    if (!(await store.query("labelPupil", name, label)))
      throw new Refusal("not-found", "There is no such pupil any more.");
    return { label };
  });
}

/** Lets a page ask which of the names on its chat lines have been barred since. Only the page still has those lines. */
export function addBarredNamesRoute(
  app: FastifyInstance,
  policy: NamePolicy,
  catchUp: () => Promise<unknown>,
): void {
  app.post("/api/barred-names", async ({ body }) => {
    const { names } = parseOrRefuse(SCHEMAS.shown, body, "bad-request");
    // `snakepit remove` tells no node, and a page asks as soon as its room has opened again.
    await catchUp();
    return { names: names.filter((name) => policy.isBarred(name)) };
  });
}
