import { ByteWriter } from "../protocol/deltas/bytes.ts";
import type { Badge } from "../protocol/snapshot.ts";
import { addSnake, deal, removeSnake, startRound } from "../rules/game.ts";
import type { Entrant, Game, Snake } from "../rules/state.ts";
import { step } from "../rules/step.ts";
import { takeTurn } from "../rules/turns.ts";
import { hashGame } from "./hash.ts";
import { type Act, type Entry, entryCodec, HASH_EVERY_MS, MAX_LOG_BYTES } from "./log.ts";

/** During a countdown, snakes may already point where they will go. */
function aim({ snakes }: Game): void {
  for (const snake of snakes) takeTurn(snake);
}

/** What each act does, to a live game and to its replay alike. */
export const PERFORM: Record<Act, (game: Game) => void> = { step, aim, round: startRound, deal };

function sameBadge(a: Badge, b: Badge | undefined): boolean {
  return (Object.keys(a) as (keyof Badge)[]).every((field) => a[field] === b?.[field]);
}

/** Makes every change to a game and writes it down, in a log that only ever grows. */
export class Recorder {
  readonly game: Game;
  /** The game's seed. Together with its settings and the log, it is enough to replay the match. */
  readonly seed: number;
  readonly #log = new ByteWriter();
  /** The badges already logged. A resumed recorder starts with none, and just logs them again. */
  readonly #badges = new WeakMap<Snake, Badge>();

  /** Whether each snake holds the boost, as far as the log says. A resumed recorder logs that again too. */
  readonly #boosts = new WeakMap<Snake, boolean>();

  /** `game` comes straight from `createGame`. */
  constructor(game: Game, seed: number) {
    this.game = game;
    this.seed = seed;
  }

  /** `game` and `bytesSoFar` must have been saved at the same moment. */
  static resume(game: Game, seed: number, bytesSoFar: Uint8Array): Recorder {
    const recorder = new Recorder(game, seed);
    recorder.#log.append(bytesSoFar);
    return recorder;
  }

  get length(): number {
    return this.#log.length;
  }

  /** A copy of the log from this offset on. */
  bytesFrom(offset: number): Uint8Array {
    return this.#log.bytes(offset);
  }

  /** `otherSeat` is a snake of the same person. */
  addSnake(entrant: Entrant, otherSeat?: Snake): Snake {
    this.#write({ type: "join", entrant });
    const snake = addSnake(this.game, entrant);
    if (otherSeat) {
      snake.person = otherSeat.person;
      this.#write({ type: "person", slot: snake.slot, person: snake.person });
    }
    return snake;
  }

  removeSnake(snake: Snake): void {
    this.#write({ type: "leave", slot: snake.slot });
    removeSnake(this.game, snake);
  }

  setBadges(badges: ReadonlyMap<string, Badge>): void {
    for (const snake of this.game.snakes) {
      const badge = badges.get(snake.id);
      if (!badge || sameBadge(badge, this.#badges.get(snake))) continue;
      this.#badges.set(snake, { ...badge });
      this.#write({ type: "badge", slot: snake.slot, badge });
    }
  }

  startRound(): void {
    this.#perform("round");
    this.#writeHash();
  }

  deal(): void {
    this.#perform("deal");
    this.#writeHash();
  }

  aim(): void {
    this.#perform("aim");
  }

  step(): void {
    const period = (): number => Math.floor(this.game.elapsedMs / HASH_EVERY_MS);
    const before = period();
    this.#perform("step");
    if (this.game.outcome || period() !== before) this.#writeHash();
  }

  /** The act is logged before it is performed, so that if it throws, the replay reproduces the fault. */
  #perform(act: Act): void {
    const { snakes, settings } = this.game;
    for (const snake of snakes) {
      const { slot, turns, rest, holdsBoost } = snake;
      if (turns[0] && (rest === 0 || act !== "step"))
        this.#write({ type: "turn", slot, direction: turns[0] });
      if (!settings.boost || this.#boosts.get(snake) === holdsBoost) continue;
      this.#boosts.set(snake, holdsBoost);
      this.#write({ type: "boost", slot, on: holdsBoost });
    }
    this.#write({ type: act });
    PERFORM[act](this.game);
  }

  #writeHash(): void {
    this.#write({ type: "hash", hash: hashGame(this.game) });
  }

  #write(entry: Entry): void {
    const log = this.#log;
    if (log.length >= MAX_LOG_BYTES) return;
    entryCodec.write(log, entry);
    if (log.length >= MAX_LOG_BYTES) entryCodec.write(log, { type: "cut" });
  }
}
