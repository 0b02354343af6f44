import { crc32 } from "node:zlib";
import type { FastifyInstance } from "fastify";
import { API_VERSION } from "../../shared/battlesnake/api.ts";
import { adviseMove } from "../../shared/bots/advise.ts";
import { parseOrRefuse } from "../../shared/protocol/client-messages.ts";
import type { Direction } from "../../shared/rules/geometry.ts";
import type { BotLevel } from "../../shared/rules/setting-values.ts";
import { createApp } from "../http/app.ts";
import { readPosition } from "./position.ts";
import { type BattlesnakeRequest, requestSchema } from "./request.ts";

export interface Mind {
  level: BotLevel;
  thinkMs: number;
}

/** Space for the largest board, filled. */
const MAX_BODY_BYTES = 2 * 1024 * 1024;
const USUAL_TIMEOUT_MS = 500;
/** A request's timeout includes the journey both ways. */
const MAX_JOURNEY_MS = 100;

export function thinkingTimeMs(thinkMs: number, timeoutMs?: number | null): number {
  const allowedMs = timeoutMs && timeoutMs > 0 ? timeoutMs : USUAL_TIMEOUT_MS;
  return Math.min(thinkMs, allowedMs - Math.min(MAX_JOURNEY_MS, allowedMs / 2));
}

const parse = (body: unknown): BattlesnakeRequest => parseOrRefuse(requestSchema, body, "bad-request");

function answerMove({ level, thinkMs }: Mind, body: unknown): { move: Direction } {
  const startedAt = performance.now();
  const request = parse(body);
  const deadline = startedAt + thinkingTimeMs(thinkMs, request.game?.timeout);
  const { game, you, damage } = readPosition(request);
  const seed = crc32(`${request.game?.id} ${you.id} ${request.turn}`);
  return { move: adviseMove(game, you, level, seed, () => performance.now() < deadline, damage) };
}

/** Keeps nothing between requests, so it plays any number of games at once. */
export function createBrain(mind: Mind): FastifyInstance {
  const app = createApp();
  const limits = { bodyLimit: MAX_BODY_BYTES };
  app.get("/", () => ({
    apiversion: API_VERSION,
    author: "snakepit",
    color: "#12b88a",
    head: "default",
    tail: "default",
    version: mind.level,
  }));
  app.post("/move", limits, ({ body }) => answerMove(mind, body));
  for (const path of ["/start", "/end"]) {
    app.post(path, limits, ({ body }) => {
      parse(body);
      return {};
    });
  }
  return app;
}
