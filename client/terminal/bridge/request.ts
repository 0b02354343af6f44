// A snapshot as a Battlesnake request. No field is left out, since typed bots reject a request that lacks one.

import { type Coord, FULL_HEALTH, toCoord } from "../../../shared/battlesnake/api.ts";
import { isCooperative } from "../../../shared/games/index.ts";
import type { SnakeSnapshot, Snapshot } from "../../../shared/protocol/snapshot.ts";
import { toPoint } from "../../../shared/rules/geometry.ts";
import { moveMsOf } from "../../../shared/rules/pace.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { hazardAt, nextRingClosesAtMs, type Terrain } from "../../../shared/rules/terrain.ts";
import { colourOf } from "../../games/text.ts";
import { untangle } from "./bodies.ts";

export interface Situation {
  settings: Settings;
  terrain: Terrain;
  snapshot: Snapshot;
  /** The bot's snake, as it was when last alive. */
  you: SnakeSnapshot;
}

export interface TurnInfo {
  gameId: string;
  turn: number;
  timeoutMs: number;
  latencyMs: number;
}

/** A ring of wall is reported as a hazard this long before it closes: enough to get out of a corner. */
const WALL_WARNING_MOVES = 3;

/** The cells that a bot must keep off. Portals are among them, since the API cannot say where one leads. */
function hazards({ settings, terrain, snapshot }: Situation): Coord[] {
  const { closedRings, elapsedMs } = snapshot;
  const closing =
    nextRingClosesAtMs(settings, closedRings) - elapsedMs <= WALL_WARNING_MOVES * moveMsOf(snapshot);
  const coords: Coord[] = [];
  for (let cell = 0; cell < terrain.ground.length; cell++) {
    if (hazardAt(terrain, closedRings + Number(closing), cell))
      coords.push(toCoord(terrain, toPoint(terrain, cell)));
  }
  return coords;
}

function describeSnake({ settings, snapshot }: Situation, snake: SnakeSnapshot, latencyMs: number): object {
  const cells = snake.body.map((point) => toCoord(snapshot, point));
  // A doubled tail is how the API says that a tail will not move.
  const body = settings.trails ? [...cells, ...cells.slice(-1)] : cells;
  return {
    id: snake.id,
    name: snake.name,
    health: Math.min(FULL_HEALTH, snake.health ?? FULL_HEALTH),
    body,
    head: body[0],
    length: body.length,
    latency: String(latencyMs),
    shout: "",
    squad: snake.team === null ? "" : String(snake.team + 1),
    customizations: { color: colourOf(snake), head: "default", tail: "default" },
  };
}

function describeRuleset({ edges, foodCount }: Settings, hasHazards: boolean): object {
  return {
    name: edges === "wrap" ? "wrapped" : "standard",
    version: "v1",
    settings: {
      foodSpawnChance: 0,
      minimumFood: foodCount,
      hazardDamagePerTurn: hasHazards ? FULL_HEALTH : 0,
      hazardMap: "",
      hazardMapAuthor: "",
      royale: { shrinkEveryNTurns: 0 },
      squad: {
        allowBodyCollisions: false,
        sharedElimination: false,
        sharedHealth: false,
        sharedLength: false,
      },
    },
  };
}

export function buildRequest(situation: Situation, { gameId, turn, timeoutMs, latencyMs }: TurnInfo): object {
  const { settings, snapshot, you } = situation;
  const living = snapshot.snakes.filter(({ alive }) => alive);
  const { snakes, leftOver } = untangle(snapshot, [you, ...living.filter(({ id }) => id !== you.id)]);
  const described = new Map(
    snakes.map((snake) => [snake.id, describeSnake(situation, snake, snake.id === you.id ? latencyMs : 0)]),
  );
  const deadly = [...hazards(situation), ...leftOver.map((point) => toCoord(snapshot, point))];
  // Bots read the ruleset once, at the start, so it must allow for hazards that come later.
  const mayGetHazards =
    settings.wallsCloseAfterMs !== null || settings.pickups.length > 0 || isCooperative(settings);
  return {
    game: {
      id: gameId,
      ruleset: describeRuleset(settings, deadly.length > 0 || mayGetHazards),
      map: "standard",
      timeout: timeoutMs,
      source: "custom",
    },
    turn,
    board: {
      width: snapshot.width,
      height: snapshot.height,
      food: snapshot.food.map((point) => toCoord(snapshot, point)),
      hazards: deadly,
      snakes: living.flatMap(({ id }) => described.get(id) ?? []),
    },
    you: described.get(you.id),
  };
}
