// A Battlesnake request as a game under our own rules.
import { type Coord, FULL_HEALTH, fromCoord } from "../../shared/battlesnake/api.ts";
import { Refusal } from "../../shared/refusal.ts";
import { formatMap, type Tile } from "../../shared/rules/game-map.ts";
import { type Cell, contains, type Point, type Size, toCell } from "../../shared/rules/geometry.ts";
import { loadPosition, type Position } from "../../shared/rules/position.ts";
import { PRESETS } from "../../shared/rules/presets.ts";
import { RANGES } from "../../shared/rules/setting-values.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import type { Game, LiveSnake } from "../../shared/rules/state.ts";
import type { BattlesnakeRequest } from "./request.ts";

type Pieces = Required<Omit<Position, "settings">>;

function readPieces({ board, you }: BattlesnakeRequest): Pieces {
  const points = (coords: Coord[]): Point[] => coords.map((coord) => fromCoord(board, coord));
  const rivals = (board.snakes ?? []).filter(({ id, health }) => id !== you.id && health > 0);
  return {
    snakes: [you, ...rivals].map(({ id, body, health }) => ({
      id,
      body: points(body),
      health: Math.max(1, Math.min(FULL_HEALTH, health)),
      direction: null,
    })),
    food: points(board.food),
  };
}

/** A cell that is listed twice does twice the damage. Negative damage heals. */
function readDamage({ game, board }: BattlesnakeRequest): Int8Array {
  const damage = game?.ruleset?.settings?.hazardDamagePerTurn ?? 0;
  const totals = new Int8Array(board.width * board.height);
  for (const point of board.hazards.map((coord) => fromCoord(board, coord))) {
    const cell = toCell(board, point);
    if (!contains(board, point)) continue;
    totals[cell] = Math.max(-FULL_HEALTH, Math.min(FULL_HEALTH, (totals[cell] as number) + damage));
  }
  return totals;
}

function drawMap({ width, height }: Size, obstacles: Cell[], { snakes, food }: Pieces): string | null {
  if (obstacles.length === 0 || width < RANGES.width[0] || height < RANGES.height[0]) return null;
  const tiles = new Array<Tile>(width * height).fill(".");
  const put = (point: Point, tile: Tile): void => {
    if (contains({ width, height }, point)) tiles[toCell({ width, height }, point)] = tile;
  };
  for (const cell of obstacles) tiles[cell] = "#";
  // Nothing may lie on an obstacle. A hazard under food does no harm anyway.
  for (const point of [...food, ...snakes.flatMap(({ body }) => body)]) put(point, ".");
  // Only floor that connects to a start counts as floor.
  for (const { body } of snakes) put(body[0] as Point, "S");
  return formatMap({ width, height, tiles });
}

function settingsFor(request: BattlesnakeRequest, pieces: Pieces, damage: Int8Array): Settings {
  const { settings } = PRESETS.duel;
  const ruleset = request.game?.ruleset?.name ?? "standard";
  return {
    ...settings,
    width: request.board.width,
    height: request.board.height,
    edges: ruleset.includes("wrapped") ? "wrap" : "solid",
    trails: ruleset.includes("constrictor"),
    map: drawMap(
      request.board,
      [...damage.keys()].filter((cell) => damage[cell] === FULL_HEALTH),
      pieces,
    ),
    maxPlayers: Math.max(settings.maxPlayers, pieces.snakes.length),
  };
}

function load(settings: Settings, pieces: Pieces): Game {
  try {
    return loadPosition(settings, pieces);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.code, `${error.message} Cells here count from the top left.`);
  }
}

/** Hazards that no snake survives are obstacles, if the board is large enough for a map. `damage` is for any others. */
export function readPosition(request: BattlesnakeRequest): {
  game: Game;
  you: LiveSnake;
  damage?: Int8Array;
} {
  const pieces = readPieces(request);
  const damage = readDamage(request);
  const game = load(settingsFor(request, pieces, damage), pieces);
  // Under our rules a snake with no direction stands still. With no `lastMove` it may still go any way.
  for (const snake of game.snakes) snake.direction = snake.lastMove ?? "up";
  const you = game.snakes.find(({ id }) => id === request.you.id) as LiveSnake;
  const isDrawn = (amount: number): boolean => amount === FULL_HEALTH && game.settings.map !== null;
  return damage.some((amount) => amount !== 0 && !isDrawn(amount)) ? { game, you, damage } : { game, you };
}
