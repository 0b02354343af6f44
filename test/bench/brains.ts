// `npm run bench:brains -- FOLDER [--snakes 2] [--games 400] [--first-seed 0]`: this checkout's `expert` against that of
// another built checkout, each through `snakepit brain` at 10 ms, on Battlesnake's standard rules.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { requestFor, standardGame } from "../support/standard.ts";
import { shareWithInterval } from "./intervals.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    snakes: { type: "string", default: "2" },
    games: { type: "string", default: "400" },
    "first-seed": { type: "string", default: "0" },
  },
});
const [SNAKES, GAMES, FIRST_SEED] = [values.snakes, values.games, values["first-seed"]].map(Number);
/** The share to win against the last release. */
const TARGET = SNAKES === 2 ? 0.58 : 0.42;
const MAX_TURNS = 2000;

async function startBrain(folder) {
  const args = [join(folder, "dist/server/cli/main.js"), "brain", "--port", "0", "--think-ms", "10"];
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => child.kill());
  const [url] = String(await once(child.stdout, "data")).match(/http:\S+/);
  return async (request) => {
    const headers = { "content-type": "application/json" };
    const response = await fetch(`${url}/move`, { method: "POST", headers, body: JSON.stringify(request) });
    if (!response.ok) throw new Error(await response.text());
    return (await response.json()).move;
  };
}

/** Ours is `s0`. The brains think one at a time, so that neither takes the other's core. */
async function playGame(seed, ours, theirs) {
  const { game, alive, play } = standardGame(seed, SNAKES);
  const isOurs = ({ id }) => id === "s0";
  for (let turn = 0; turn < MAX_TURNS && alive().length > 1 && alive().some(isOurs); turn++) {
    const moves = {};
    for (const snake of alive())
      moves[snake.id] = await (isOurs(snake) ? ours : theirs)(requestFor(game, snake, `game-${seed}`, turn));
    play(moves);
  }
  if (!alive().some(isOurs)) return alive().length === 0 ? "drawn" : "lost";
  return alive().length === 1 ? "won" : "drawn";
}

if (!positionals[0]) throw new Error("Name the folder of another built checkout.");
const brains = [await startBrain("."), await startBrain(positionals[0])];
const counts = { won: 0, lost: 0, drawn: 0 };
const counted = () => counts.won + counts.lost + (SNAKES === 2 ? 0 : counts.drawn);
for (let game = 1; game <= GAMES; game++) {
  counts[await playGame(FIRST_SEED + game, ...brains)]++;
  if (game % 20 === 0 || game === GAMES)
    console.log(`${JSON.stringify(counts)}: ${shareWithInterval(counts.won, counted())} %`);
}
process.exit(counts.won >= TARGET * counted() ? 0 : 1);
