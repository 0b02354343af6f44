import Fastify, {
  type FastifyBaseLogger,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
} from "fastify";
import { parseJson } from "../../shared/protocol/client-messages.ts";
import { Refusal } from "../../shared/refusal.ts";
import { EDGE_LIMITS, type EdgeLimits } from "../guards/limits.ts";
import { LIMITS } from "../limits.ts";
import { createLog } from "../monitoring/log.ts";
import type { NoteRefusal } from "../monitoring/refusals.ts";
import { endWithError, explain, explainUnreadable, SERVER_FAULT, sendError } from "./errors.ts";
import { asksForWebSocket } from "./upgrades.ts";

interface AppParts {
  log?: FastifyBaseLogger;
  limits?: EdgeLimits;
  noteRefusal?: NoteRefusal;
  basePath?: string;
}

/** Takes the place of Fastify's schema compilers, which are slow to load. */
const noSchemas = () => (): never => {
  throw new Error("Routes check their input with Zod, and have no JSON schemas.");
};

/** Fastify with Snakepit's limits and error shape, and no routes yet. */
export function createApp(parts: AppParts = {}): FastifyInstance {
  const { log = createLog("warn"), limits = EDGE_LIMITS, noteRefusal, basePath } = parts;

  function handleError(error: Error, request: FastifyRequest, reply: FastifyReply): void {
    const answer = explain(error);
    if (answer === SERVER_FAULT) request.log.error({ err: error }, "request failed");
    noteRefusal?.(answer);
    sendError(reply, answer);
  }

  const app = Fastify({
    // Below this level Fastify logs every URL, and a room's URL lets its reader in.
    loggerInstance: log.child({}, { level: log.level === "info" ? "warn" : log.level }),
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: limits.requestMs,
    keepAliveTimeout: limits.keepAliveMs,
    // Ends a connection whose client has stopped reading the answer.
    connectionTimeout: limits.keepAliveMs,
    http: {
      // Newer versions of Node can decline an upgrade themselves. See upgrades.ts for the rest.
      ...{ shouldUpgradeCallback: asksForWebSocket },
      headersTimeout: limits.headersMs,
      // Node looks for late requests only this often, by default every 30 s.
      connectionsCheckingInterval: Math.ceil(limits.headersMs / 5),
    },
    forceCloseConnections: true,
    return503OnClosing: false,
    frameworkErrors: handleError,
    clientErrorHandler(error, stream) {
      const answer = explainUnreadable(error);
      if (stream.writable) noteRefusal?.(answer);
      endWithError(stream, answer);
    },
    schemaController: { compilersFactory: { buildValidator: noSchemas, buildSerializer: noSchemas } },
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 300 },
  });
  app.removeAllContentTypeParsers();
  // Every field of a new room is optional, so an empty body is a fine one.
  app.addContentTypeParser("application/json", { parseAs: "string" }, async (_: unknown, body: string) =>
    body.trim() === "" ? undefined : parseJson(body),
  );
  app.setErrorHandler(handleError);
  app.setNotFoundHandler(({ url }) => {
    const hint = basePath && !url.startsWith(`${basePath}/`) ? ` Snakepit is under ${basePath}/.` : "";
    throw new Refusal("not-found", `There is nothing at this address.${hint}`);
  });
  return app;
}
