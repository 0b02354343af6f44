import { createInterface } from "node:readline";
import { pipeline } from "node:stream/promises";
import { parseJson, parseOrRefuse } from "../../shared/protocol/client-messages.ts";
import { Refusal } from "../../shared/refusal.ts";
import { toPoint } from "../../shared/rules/geometry.ts";
import { loadPosition, positionSchema } from "../../shared/rules/position.ts";
import { PRESETS } from "../../shared/rules/presets.ts";
import { applyOverrides } from "../../shared/rules/resolve-settings.ts";
import type { Game, Snake } from "../../shared/rules/state.ts";
import { advanceSnakes } from "../../shared/rules/step.ts";

function describeSnake(game: Game, id: string): object {
  const { body, health, score, waited } = game.snakes.find((snake) => snake.id === id) as Snake;
  if (!body) {
    const death = game.events.filter((event) => event.type === "death").find((event) => event.id === id);
    return { id, alive: false, cause: death?.cause, score };
  }
  const cells = body.cells().map((cell) => toPoint(game.settings, cell));
  return { id, alive: true, body: cells, health, score, ...(waited > 0 && { waited }) };
}

function simulateLine(line: string): object {
  const position = parseOrRefuse(positionSchema, parseJson(line), "bad-request");
  const settings = applyOverrides({ ...PRESETS.arena.settings, remains: false }, position.settings ?? {});
  const game = loadPosition(settings, position);
  advanceSnakes(game);
  const food = game.board.food.map((cell) => toPoint(settings, cell));
  return { snakes: position.snakes.map(({ id }) => describeSnake(game, id)), food };
}

/** A bad line is answered too, so that answers stay in step with questions. */
async function* answers(): AsyncGenerator<string> {
  let number = 0;
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    number++;
    if (line.trim() === "") continue;
    try {
      yield `${JSON.stringify(simulateLine(line.trim()))}\n`;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const message = `Error in line ${number}: ${error.message.replace(/\p{Cc}/gu, "?")}`;
      console.error(message);
      process.exitCode = 1;
      yield `${JSON.stringify({ error: { code: error.code, message, line: number } })}\n`;
    }
  }
}

export async function simulate(): Promise<void> {
  await pipeline(answers, process.stdout).catch((error: NodeJS.ErrnoException) => {
    // The reader has closed the pipe, as `head` does.
    if (error.code !== "EPIPE") throw error;
  });
}
