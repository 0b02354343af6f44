// What the network is told about a position. The trained weights depend on the order and scale of these numbers.
import { FULL_HEALTH } from "../../battlesnake/api.ts";
import { distance, ringOf } from "../../rules/geometry.ts";
import { countIn, WORDS } from "../model/bitboard.ts";
import { type FastBoard, MAX_PLAYERS } from "../search/fast-board.ts";
import { FAR_TICKS, type Race } from "./race.ts";

const PER_SNAKE = 18;
const PER_RIVAL = PER_SNAKE + 4;

/** The number of inputs for a position with this many rivals. */
export const inputsFor = (rivals: number): number => PER_SNAKE + rivals * PER_RIVAL;

const clamp = (value: number, most: number): number => Math.max(-most, Math.min(most, value)) / most;

/** Describes the board from player 0's point of view. The race must have been run first. */
export class Features {
  readonly values = new Float64Array(inputsFor(MAX_PLAYERS - 1));
  readonly #board: FastBoard;
  readonly #race: Race;
  readonly #rivals = new Int32Array(MAX_PLAYERS);
  readonly #safeAndOpen = new Int32Array(WORDS);

  constructor(board: FastBoard, race: Race) {
    this.#board = board;
    this.#race = race;
  }

  /** Fills `values`, with the longest rival first, and returns how many rivals are alive. */
  read(): number {
    const board = this.#board;
    const rivals = this.#rivals;
    const race = this.#race;
    for (let word = 0; word < WORDS; word++)
      this.#safeAndOpen[word] = (race.safe[word] as number) & (race.open[word] as number);
    const count = board.sortByLength(rivals, 1);
    this.#readSnake(0, 0);
    for (let place = 0; place < count; place++) this.#readRival(rivals[place] as number, inputsFor(place));
    return count;
  }

  #readSnake(player: number, at: number): void {
    const { values } = this;
    const board = this.#board;
    const race = this.#race;
    const { taken } = race;
    const own = player * WORDS;
    const length = board.length(player);
    const health = Math.min(FULL_HEALTH, board.health(player));
    const openArea = countIn(taken, own, this.#safeAndOpen);
    const foodIn = race.foodIn[player] as number;
    const slack = race.slack[player] as number;
    const ring = ringOf(board.rules, board.head(player));

    values[at++] = length / 20 - 1;
    values[at++] = countIn(taken, own, race.safe) / 30 - 1.5;
    values[at++] = openArea / 25 - 1.5;
    values[at++] = Math.min(2, openArea / length) - 1;
    values[at++] = 6 / (3 + openArea);
    values[at++] = (race.nearArea[player] as number) / 10 - 1.5;
    values[at++] = race.grid.countSquares(taken, own) / 25 - 1.5;
    values[at++] = countIn(taken, own, race.edge) / 12 - 1.5;
    values[at++] = (race.moves[player] as number) - 2;
    values[at++] = slack < 0 ? 2 : 0;
    values[at++] = slack < 0 || slack === FAR_TICKS ? 0 : 6 / (3 + slack);
    values[at++] = Math.min(20, race.tailIn[player] as number) / 8 - 1;
    values[at++] = Math.min(4, countIn(taken, own, race.food)) / 2 - 0.5;
    values[at++] = foodIn === FAR_TICKS ? 0 : 5 / (3 + foodIn);
    values[at++] = health / 50 - 1.5;
    values[at++] = Math.max(0, Math.min(20, Math.min(foodIn, 20) + 10 - health)) / 10;
    values[at++] = ring === 0 ? 1 : 0;
    values[at] = ring / 2 - 1;
  }

  #readRival(rival: number, at: number): void {
    const { values } = this;
    const board = this.#board;
    const lead = board.length(0) - board.length(rival);
    this.#readSnake(rival, at);
    values[at + PER_SNAKE] = Math.sign(lead);
    values[at + PER_SNAKE + 1] = clamp(lead, 3);
    values[at + PER_SNAKE + 2] = 2 * clamp(lead, 12);
    values[at + PER_SNAKE + 3] = 4 / (1 + distance(board.rules, board.head(0), board.head(rival))) - 0.5;
  }
}
