import Fastify, { type FastifyInstance } from "fastify";
import { parseJson } from "../../shared/protocol/client-messages.ts";
import { LIMITS } from "../rooms/limits.ts";
import { handleError, sendError } from "./errors.ts";

/** Fastify with Snakepit's limits and error shape, and no routes yet. */
export function createApp(): FastifyInstance {
  const app = Fastify({
    logger: { level: "warn" },
    bodyLimit: LIMITS.bodyBytes,
    requestTimeout: 30_000,
    forceCloseConnections: true,
    frameworkErrors: handleError,
    routerOptions: { ignoreTrailingSlash: true, maxParamLength: 300 },
  });
  app.removeAllContentTypeParsers();
  // Every field of a new room is optional, so an empty body is a fine one.
  app.addContentTypeParser("application/json", { parseAs: "string" }, async (_: unknown, body: string) =>
    body.trim() === "" ? undefined : parseJson(body),
  );
  app.setErrorHandler(handleError);
  app.setNotFoundHandler((_, reply) =>
    sendError(reply, 404, "not-found", "There is nothing at this address."),
  );
  return app;
}
