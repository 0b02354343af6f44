// What the network is told about each snake. The trained weights depend on the order and the steps of these inputs.
import { FULL_HEALTH } from "../../battlesnake/api.ts";
import { type Cell, distance, ringOf } from "../../rules/geometry.ts";
import { countIn, WORDS } from "../model/bitboard.ts";
import { type FastBoard, MAX_PLAYERS } from "../search/fast-board.ts";
import { FAR_TICKS, type Race } from "./race.ts";

const AREA = [0, 3, 7, 12, 20, 30, 45, 65, 100];
const LEAD = [-15, -8, -4, -2, -1, 0, 1, 2, 4, 8, 15];
const RING = [0, 1, 2, 5];
const GAP = [2, 4, 6, 9, 14];

/** Each input is a whole number. The network has weights for these steps of it, and draws straight lines between them. */
export const STEPS: readonly (readonly number[])[] = Object.values({
  length: [3, 6, 10, 15, 22, 32, 50],
  area: AREA,
  openArea: AREA,
  tenthsOfOpenAreaPerSegment: [0, 3, 6, 10, 15, 25, 50],
  areaAfterOneTick: [1, 2, 3, 4],
  areaAfterTwoTicks: [1, 2, 3, 5, 7, 9, 11],
  areaAfterFourTicks: [1, 2, 4, 7, 12, 20, 35],
  squares: [0, 1, 3, 7, 15, 30, 70],
  edgeCells: [0, 4, 10, 20, 40],
  moves: [0, 1, 2, 3],
  slack: [-1, 0, 2, 6, 20, FAR_TICKS],
  tailIn: [1, 2, 4, 7, 12, 20, FAR_TICKS],
  food: [0, 1, 2, 3, 6],
  foodIn: [1, 2, 3, 5, 8, 14, FAR_TICKS],
  health: [0, 10, 25, 50, 100],
  healthAtFood: [-10, -1, 0, 5, 20],
  ring: RING,
  gapToCentre: [0, 3, 6, 8, 10],
  gapToTail: [1, 3, 6, 14],
  rivals: [1, 2, 3],
  rivalsAsLong: [0, 1, 2, 3],
  leadOverLongest: LEAD,
  leadOverNearest: LEAD,
  leadOverNearestAfterFood: LEAD,
  ringOfNearest: RING,
  gapToNearest: GAP,
  gapToNearestAsLong: GAP,
  allSegments: [6, 20, 40, 60, 90],
});
export const INPUTS = STEPS.length;

/** Describes the living snakes. The race must have been run first. */
export class Features {
  /** `INPUTS` for each, in the order of the players. */
  readonly values = new Int16Array(MAX_PLAYERS * INPUTS);
  readonly #board: FastBoard;
  readonly #race: Race;
  readonly #centre: Cell;
  readonly #safeAndOpen = new Int32Array(WORDS);

  constructor(board: FastBoard, race: Race) {
    const { width, height } = board.rules;
    this.#board = board;
    this.#race = race;
    this.#centre = (height >> 1) * width + (width >> 1);
  }

  /** Fills `values`, and returns how many snakes are alive. */
  read(): number {
    const board = this.#board;
    const race = this.#race;
    for (let word = 0; word < WORDS; word++)
      this.#safeAndOpen[word] = (race.safe[word] as number) & (race.open[word] as number);
    let count = 0;
    for (let player = 0; player < board.count; player++)
      if (board.length(player) > 0) this.#readRivals(player, this.#readOwn(player, INPUTS * count++));
    return count;
  }

  #foodOf(player: number): number {
    return countIn(this.#race.taken, player * WORDS, this.#race.food);
  }

  /** Returns where the next input goes. */
  #readOwn(player: number, at: number): number {
    const { values } = this;
    const board = this.#board;
    const race = this.#race;
    const { taken } = race;
    const own = player * WORDS;
    const head = board.head(player);
    const length = board.length(player);
    const health = Math.min(FULL_HEALTH, board.health(player));
    const openArea = countIn(taken, own, this.#safeAndOpen);
    const foodIn = race.foodIn[player] as number;

    values[at++] = length;
    values[at++] = countIn(taken, own, race.safe);
    values[at++] = openArea;
    values[at++] = (10 * openArea) / length;
    values[at++] = race.areaAfter(1, player);
    values[at++] = race.areaAfter(2, player);
    values[at++] = race.areaAfter(4, player);
    values[at++] = race.grid.countSquares(taken, own);
    values[at++] = countIn(taken, own, race.edge);
    values[at++] = race.moves[player] as number;
    values[at++] = race.slack[player] as number;
    values[at++] = race.tailIn[player] as number;
    values[at++] = this.#foodOf(player);
    values[at++] = foodIn;
    values[at++] = health;
    values[at++] = health - Math.min(foodIn, 20);
    values[at++] = ringOf(board.rules, head);
    values[at++] = distance(board.rules, head, this.#centre);
    values[at++] = distance(board.rules, head, board.tail(player));
    return at;
  }

  #readRivals(player: number, at: number): void {
    const { values } = this;
    const board = this.#board;
    const length = board.length(player);
    let rivals = 0;
    let asLong = 0;
    let longest = 0;
    let segments = length;
    let nearest = player;
    let nearestGap = FAR_TICKS;
    let asLongGap = FAR_TICKS;
    for (let rival = 0; rival < board.count; rival++) {
      const theirs = board.length(rival);
      if (rival === player || theirs === 0) continue;
      const gap = distance(board.rules, board.head(player), board.head(rival));
      rivals++;
      segments += theirs;
      longest = Math.max(longest, theirs);
      if (gap < nearestGap || (gap === nearestGap && theirs > board.length(nearest))) {
        nearestGap = gap;
        nearest = rival;
      }
      if (theirs < length) continue;
      asLong++;
      asLongGap = Math.min(asLongGap, gap);
    }

    values[at++] = rivals;
    values[at++] = asLong;
    values[at++] = length - longest;
    values[at++] = length - board.length(nearest);
    values[at++] = length + this.#foodOf(player) - board.length(nearest) - this.#foodOf(nearest);
    values[at++] = ringOf(board.rules, board.head(nearest));
    values[at++] = nearestGap;
    values[at++] = asLongGap;
    values[at] = segments;
  }
}
