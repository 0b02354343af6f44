import { STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import type { FastifyReply } from "fastify";
import { Refusal, type RefusalBody, type RefusalCode } from "../../shared/refusal.ts";
import { msg } from "../../shared/words.ts";

export interface HttpError extends RefusalBody {
  status: number;
}

const STATUSES: Partial<Record<RefusalCode, number>> = {
  "wrong-password": 401,
  "wrong-origin": 403,
  banned: 403,
  kicked: 403,
  "upgrade-required": 426,
  "too-fast": 429,
  "too-many-sockets": 429,
  "too-much-work": 429,
  "damaged-record": 500,
  "server-full": 503,
  unavailable: 503,
};
const CODES: Record<number, string> = { 404: "not-found", 413: "too-large", 415: "bad-content-type" };
const RETRY_AFTER_SECONDS = 10;

const statusOf = (code: RefusalCode): number => STATUSES[code] ?? (code.endsWith("not-found") ? 404 : 400);

export const SERVER_FAULT: HttpError = {
  status: 500,
  code: "server-fault",
  message: msg("Something went wrong on the server."),
};

/** Gives every failure, Fastify's own included, the one documented shape. */
export function explain(error: Error & { statusCode?: number }): HttpError {
  const { message, statusCode: status = 500 } = error;
  if (error instanceof Refusal) return { status: statusOf(error.code), ...error.body };
  return status < 500 ? { status, code: CODES[status] ?? "bad-request", message } : SERVER_FAULT;
}

/** The answer to something that Node could not read as a request. */
export function explainUnreadable({ code }: NodeJS.ErrnoException): HttpError {
  if (code === "ERR_HTTP_REQUEST_TIMEOUT")
    return { status: 408, code: "too-slow", message: "The request did not arrive in time." };
  if (code === "HPE_HEADER_OVERFLOW")
    return { status: 431, code: "too-large", message: "The request's headers are too large." };
  return { status: 400, code: "bad-request", message: "That is not valid HTTP." };
}

export function sendError(reply: FastifyReply, { status, ...error }: HttpError): void {
  if (status === 429 || status === 503) reply.header("retry-after", RETRY_AFTER_SECONDS);
  reply.code(status).send({ error });
}

/** Answers on a connection that Fastify does not hold, and closes it. */
export function endWithError(stream: Duplex, { status, ...error }: HttpError): void {
  const body = JSON.stringify({ error });
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    "Connection: close",
    // A client that offered another version of WebSocket must be told which to use.
    "Sec-WebSocket-Version: 13",
    "Content-Type: application/json; charset=utf-8",
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  if (stream.writable) stream.write(`${head.join("\r\n")}\r\n\r\n${body}`);
  stream.destroy();
}
