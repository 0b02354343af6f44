// The way into `/api/admin`, where the core and the features add what only the server's owner may do.
import { isUtf8 } from "node:buffer";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { z } from "zod";
import { parseOrRefuse } from "../../shared/protocol/client-messages.ts";
import { Refusal } from "../../shared/refusal.ts";
import type { Log } from "../lib/system.ts";
import type { Site } from "../site/site.ts";
import type { RouteParts } from "./parts.ts";

type Method = "POST" | "PUT" | "DELETE";

/** Paths are under `/api/admin`, and only the owner's requests reach them. */
export interface AdminRoutes {
  app: FastifyInstance;
  site: Site;
  /** A route that changes something. Its input is its path's parameters and its body, and it is logged. */
  action<Input extends object>(
    name: string,
    route: `${Method} ${string}`,
    schema: z.ZodType<Input>,
    run: (input: Input, request: FastifyRequest) => Promise<object>,
  ): void;
}

interface AdminParts extends RouteParts {
  site: Site;
  log: Log;
  adminPassword: string | undefined;
}

/** A password may be in any script, so it is sent as UTF-8. Some HTTP libraries send Latin-1 where that will do. */
function tokenIn({ headers }: FastifyRequest): string | undefined {
  const token = /^Bearer (.+)$/is.exec(headers.authorization ?? "")?.[1];
  const bytes = Buffer.from(token ?? "", "latin1");
  return isUtf8(bytes) ? bytes.toString() : token;
}

function actionsOn(app: FastifyInstance, log: Log): AdminRoutes["action"] {
  return (name, route, schema, run) => {
    const [method, url] = route.split(" ") as [Method, string];
    const handler = async (request: FastifyRequest): Promise<object> => {
      const { params, body } = request;
      const input = parseOrRefuse(schema, { ...Object(body), ...Object(params) }, "bad-request");
      // One that fails is logged too, because it may have been carried out in part.
      const note = (outcome: string): void => log.warn({ action: name, input, outcome }, "admin action");
      const answer = await run(input, request).catch((error) => {
        note(error instanceof Refusal ? error.code : "server-fault");
        throw error;
      });
      note("done");
      return answer;
    };
    app.route({ method, url, handler });
  };
}

/** Every route asks for proof in a header, which no other site can make a browser send. */
export function addAdminRoutes(
  app: FastifyInstance,
  parts: AdminParts,
  add: (admin: AdminRoutes) => void,
): void {
  const { guards, site, log, adminPassword } = parts;

  async function admit(request: FastifyRequest): Promise<void> {
    if (adminPassword === undefined) throw new Refusal("not-found", "This server has no admin password.");
    guards.admitAdmin(request.address, tokenIn(request), adminPassword);
  }

  const addGuarded = async (scope: FastifyInstance): Promise<void> => {
    scope.addHook("onRequest", async (request, reply) => {
      reply.header("cache-control", "no-store").header("www-authenticate", "Bearer");
      await admit(request);
      reply.removeHeader("www-authenticate");
    });
    add({ app: scope, site, action: actionsOn(scope, log) });
  };
  app.register(addGuarded, { prefix: "/api/admin" });
}
