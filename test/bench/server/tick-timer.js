// Times ticks of the built rules and encoder. The snakes follow one another round a tour of the whole board and
// never grow, so any size, length and crowding can be held steady.
import { COLOURS, PATTERNS } from "../../../dist/shared/protocol/constants.js";
import { DeltaEncoder } from "../../../dist/shared/protocol/deltas/encoder.js";
import { neighbour, toPoint } from "../../../dist/shared/rules/geometry.js";
import { loadPosition } from "../../../dist/shared/rules/position.js";
import { PRESETS } from "../../../dist/shared/rules/presets.js";
import { step } from "../../../dist/shared/rules/step.js";
import { queueTurn } from "../../../dist/shared/rules/turns.js";
import { answerRequests } from "./harness/requests.js";
import { PRESET, SETTINGS } from "./scenario.js";

const TICKS = 5000;
const BADGE = { name: "Player", colour: COLOURS[0], pattern: PATTERNS[0], bot: false, standIn: false };

/** To and fro down the rows, then back up the first column. The height must be even. */
function tourDirection({ width, height }, [x, y]) {
  if (x === 0) return y === 0 ? "right" : "up";
  if (y % 2 === 0) return x === width - 1 ? "down" : "right";
  return x === 1 && y < height - 1 ? "down" : "left";
}

function spaceSnakes(settings, ways, count, length) {
  const tour = [0];
  while (tour.length < ways.length) tour.push(neighbour(settings, tour.at(-1), ways[tour.at(-1)]));
  return Array.from({ length: count }, (_, index) => {
    const tailAt = Math.floor((index * tour.length) / count);
    const cells = tour.slice(tailAt, tailAt + length).reverse();
    return { id: `s${index}`, body: cells.map((cell) => toPoint(settings, cell)), direction: ways[cells[1]] };
  });
}

/** Left to chance, meals would be rare on a large board and constant on a full one, and hide what is compared. */
function serveFruit({ board, settings }, { body }, ways) {
  for (const cell of [...board.food]) board.removeFood(cell);
  board.addFood(neighbour(settings, body.head, ways[body.head]));
}

/** Returns microseconds of CPU a tick. */
function timeTicks({ width, height, snakes, length }) {
  const steady = { width, height, maxPlayers: snakes, maxLength: length, foodCount: 1, roundMs: null };
  const settings = { ...PRESETS[PRESET].settings, ...SETTINGS, ...steady };
  const ways = Array.from({ length: width * height }, (_, cell) =>
    tourDirection(settings, toPoint(settings, cell)),
  );
  const game = loadPosition(settings, { snakes: spaceSnakes(settings, ways, snakes, length) });
  const badges = new Map(game.snakes.map(({ id }) => [id, BADGE]));
  const sceneAt = (tick) => ({
    tick,
    time: tick * settings.tickMs,
    phase: "playing",
    startTick: 0,
    settings,
    game,
    badges,
  });
  const encoder = new DeltaEncoder({ ...sceneAt(0), phase: "lobby", game: null });
  // The first delta holds whole bodies.
  encoder.encode(sceneAt(1));

  const before = process.cpuUsage();
  for (let tick = 2; tick < 2 + TICKS; tick++) {
    game.events = [];
    for (const snake of game.snakes) queueTurn(snake, ways[snake.body.head]);
    serveFruit(game, game.snakes[tick % snakes], ways);
    step(game);
    encoder.encode(sceneAt(tick));
  }
  const { user, system } = process.cpuUsage(before);
  return (user + system) / TICKS;
}

answerRequests({ timeTicks });
