import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import { Refusal, type RefusalCode } from "../../shared/refusal.ts";

const STATUSES: Partial<Record<RefusalCode, number>> = { "room-not-found": 404, "server-full": 503 };
const CODES: Record<number, string> = { 404: "not-found", 413: "too-large", 415: "bad-content-type" };

export function sendError(reply: FastifyReply, status: number, code: string, message: string): FastifyReply {
  return reply.code(status).send({ error: { code, message } });
}

/** Gives every failure, Fastify's own included, the one documented shape. */
export function handleError(
  error: FastifyError | Refusal,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  if (error instanceof Refusal) {
    sendError(reply, STATUSES[error.code] ?? 400, error.code, error.message);
  } else if (error.statusCode !== undefined && error.statusCode < 500) {
    sendError(reply, error.statusCode, CODES[error.statusCode] ?? "bad-request", error.message);
  } else {
    request.log.error({ err: error }, "request failed");
    sendError(reply, 500, "server-fault", "Something went wrong on the server.");
  }
}
