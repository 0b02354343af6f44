// A table of results as a CSV file. The owner has a route of their own to it, which adds their labels for pupils.
import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { parseOrRefuse } from "../../shared/protocol/client-messages.ts";
import type { LabelOf, Separator } from "../lib/csv.ts";

const querySchema = z.object({ separator: z.enum(["comma", "semicolon"]).optional() });

type TableRequest = FastifyRequest<{ Params: Record<string, string> }>;

/** Finds the table that a request asks for, or throws a `Refusal`. */
export type FindTable = (
  request: TableRequest,
) => Promise<{ fileName: string; write(separator?: Separator, labelOf?: LabelOf): string }>;

/** Only a route under `/api/admin` may be given `readLabels`. */
export function addTableRoute(
  app: FastifyInstance,
  path: string,
  find: FindTable,
  readLabels?: () => Promise<LabelOf>,
): void {
  app.get(`${path}/table.csv`, async (request: TableRequest, reply) => {
    const { separator } = parseOrRefuse(querySchema, request.query, "bad-request");
    const { fileName, write } = await find(request);
    const csv = write(separator, await readLabels?.());
    return reply
      .type("text/csv; charset=utf-8")
      .header("content-disposition", `attachment; filename="${fileName}.csv"`)
      .send(csv);
  });
}
