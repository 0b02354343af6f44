// What each snake did in a match, counted tick by tick.
import type { Body } from "../../../shared/rules/body.ts";
import type { Cell, Direction } from "../../../shared/rules/geometry.ts";
import { blocks } from "../../../shared/rules/movement.ts";
import { nextCell } from "../../../shared/rules/portals.ts";
import { type Game, isAlive, isHorde, type LiveSnake } from "../../../shared/rules/state.ts";
import { hazardAt } from "../../../shared/rules/terrain.ts";
import { cutOffsIn } from "./cut-offs.ts";

/** The most interesting first. */
export const FEATS = [
  "comeback",
  "cutOffs",
  "length",
  "fruit",
  "escapes",
  "lifeSeconds",
  "leadSeconds",
  "crashes",
  "turns",
] as const;
export type Feat = (typeof FEATS)[number];

export interface Performance {
  id: string;
  /** Whether it is one of the server's computer snakes. */
  computer: boolean;
  /** `comeback` is how many points the winner once trailed by. `escapes` are turns made one cell from a crash. */
  feats: Record<Feat, number>;
}

/** A living snake as it was after the tick before. */
interface Life {
  body: Body;
  head: Cell;
  heading: Direction | null;
  ms: number;
}

const noFeats = (): Performance["feats"] =>
  Object.fromEntries(FEATS.map((feat) => [feat, 0])) as Performance["feats"];

export class FeatCounter {
  /** The snakes that had a narrow escape in the latest tick. */
  escaped: string[] = [];
  readonly #game: Game;
  readonly #performances = new Map<string, Performance>();
  readonly #lives = new Map<string, Life>();
  #before = { elapsedMs: 0, closedRings: 0 };

  constructor(game: Game) {
    this.#game = game;
  }

  /** Call it after every tick of the game. */
  count(): void {
    const game = this.#game;
    const playedMs = Math.max(0, game.elapsedMs - this.#before.elapsedMs);
    this.escaped = [];
    for (const snake of game.snakes) {
      if (isHorde(snake)) continue;
      const { id, bot } = snake;
      if (!this.#performances.has(id)) this.#performances.set(id, { id, computer: bot, feats: noFeats() });
      if (isAlive(snake)) this.#countLife(snake, playedMs);
    }
    for (const { type, id } of game.events) {
      if (!this.#performances.has(id)) continue;
      if (type === "eat") this.#featsOf(id).fruit++;
      if (type === "death") this.#featsOf(id).crashes++;
    }
    for (const id of cutOffsIn(game, game.settings)) this.#featsOf(id).cutOffs++;
    this.#countRace(playedMs);
    this.#before = { elapsedMs: game.elapsedMs, closedRings: game.board.closedRings };
  }

  /** Everyone who had a snake, leavers included, but not the horde. Times are whole seconds, so what reads as a tie is one. */
  performances(): Performance[] {
    const winners = this.#game.outcome?.matchWinners ?? [];
    return [...this.#performances.values()].map(({ id, computer, feats }) => ({
      id,
      computer,
      feats: {
        ...feats,
        comeback: winners.includes(id) ? feats.comeback : 0,
        lifeSeconds: Math.floor(feats.lifeSeconds),
        leadSeconds: Math.floor(feats.leadSeconds),
      },
    }));
  }

  #featsOf(id: string): Performance["feats"] {
    return (this.#performances.get(id) as Performance).feats;
  }

  #countLife(snake: LiveSnake, playedMs: number): void {
    const { id, body, lastMove, direction } = snake;
    const feats = this.#featsOf(id);
    const known = this.#lives.get(id);
    const life = known?.body === body ? known : undefined;
    // Waiting for the first key is not staying alive.
    const ms = life && direction ? life.ms + playedMs : 0;
    feats.length = Math.max(feats.length, body.length);
    feats.lifeSeconds = Math.max(feats.lifeSeconds, ms / 1000);
    if (life?.heading && life.head !== body.head && life.heading !== lastMove) {
      feats.turns++;
      if (this.#wouldCrash(snake, life.head, life.heading)) {
        feats.escapes++;
        this.escaped.push(id);
      }
    }
    this.#lives.set(id, { body, head: body.head, heading: lastMove, ms });
  }

  #wouldCrash(snake: LiveSnake, from: Cell, heading: Direction): boolean {
    const { board, snakes } = this.#game;
    const { closedRings } = this.#before;
    const cell = nextCell(board.terrain, from, heading, closedRings);
    return (
      hazardAt(board.terrain, closedRings, cell) !== null ||
      snakes.some((owner) => board.isUnder(cell, owner.slot) && blocks(owner, snake))
    );
  }

  /** Leads and comebacks, which mean something only where one race for points decides the match. */
  #countRace(playedMs: number): void {
    const { snakes, settings } = this.#game;
    if (settings.winBy !== "score" || settings.roundsToWin > 1 || settings.teams !== null || settings.waves)
      return;
    const top = Math.max(...snakes.map(({ score }) => score));
    const isAloneOnTop = snakes.length > 1 && snakes.filter(({ score }) => score === top).length === 1;
    for (const { id, score } of snakes) {
      const feats = this.#featsOf(id);
      feats.comeback = Math.max(feats.comeback, top - score);
      if (isAloneOnTop && score === top) feats.leadSeconds += playedMs / 1000;
    }
  }
}
