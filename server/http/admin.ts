// The way into `/api/admin`, where the core and the features add what only the server's owner may do.
import { isUtf8 } from "node:buffer";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { parseOrRefuse } from "../../shared/protocol/client-messages.ts";
import { tidyCode } from "../../shared/protocol/room-code.ts";
import { Refusal } from "../../shared/refusal.ts";
import { newCode } from "../lib/secrets.ts";
import type { Log } from "../lib/system.ts";
import type { Site } from "../site/site.ts";
import { OWNER_KEY } from "../store/owner-key.ts";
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

const OWNER_CODE_LENGTH = 12;
const OWNER_CODE_MS = 5 * 60_000;

const codeSchema = z.object({ code: z.string().max(100) });

/** Every route asks for the owner's key or the password in a header, which no other site can make a browser send. */
export function addAdminRoutes(
  app: FastifyInstance,
  { node, guards, site, log, adminPassword }: AdminParts,
  add: (admin: AdminRoutes) => void,
): void {
  const isKeyLike = (token = ""): boolean => OWNER_KEY.test(token) && token !== adminPassword;

  async function admit(request: FastifyRequest): Promise<void> {
    const token = tokenIn(request) ?? "";
    // A key cannot be guessed, so it has no limit that a guesser at the owner's address could use up. The database is
    // asked each time, so one that is replaced stops working on every node at once.
    if (isKeyLike(token)) {
      if (await node.store.query("isOwnerKey", token)) return;
      throw new Refusal(
        "wrong-password",
        "That is not the owner's link of this server. It may have been replaced.",
      );
    }
    if (adminPassword === undefined)
      throw new Refusal("not-found", "This server has no admin password. Open the owner's link.");
    guards.admitAdmin(request.address, token, adminPassword);
  }

  const addGuarded = async (scope: FastifyInstance): Promise<void> => {
    scope.addHook("onRequest", async (request, reply) => {
      reply.header("cache-control", "no-store").header("www-authenticate", "Bearer");
      await admit(request);
      reply.removeHeader("www-authenticate");
    });
    const action = actionsOn(scope, log);
    action("offer an owner's code", "POST /owner-code", z.object({}), async (_, request) => {
      // Otherwise whoever once knew the password would keep their powers after it was changed.
      if (!isKeyLike(tokenIn(request)))
        throw new Refusal("not-allowed", "You signed in with the password, so do the same on your phone.");
      const code = newCode(OWNER_CODE_LENGTH);
      await node.store.query("offerOwnerCode", code, Date.now() + OWNER_CODE_MS);
      return { code: `${code.slice(0, 6)}-${code.slice(6)}` };
    });
    add({ app: scope, site, action });
  };
  app.register(addGuarded, { prefix: "/api/admin" });

  app.post("/api/owner-key", async ({ body, address }, reply) => {
    const { code } = parseOrRefuse(codeSchema, body, "bad-request");
    const key = await guards.guess(address, "wrongAdminPasswords", () =>
      node.store.query("redeemOwnerCode", tidyCode(code), Date.now()),
    );
    if (!key) throw new Refusal("wrong-password", "That code is wrong, used or too old. Ask for a new one.");
    log.warn({ action: "use an owner's code", input: {}, outcome: "done" }, "admin action");
    return reply.header("cache-control", "no-store").send({ key });
  });
}
