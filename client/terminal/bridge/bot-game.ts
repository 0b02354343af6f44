import { randomUUID } from "node:crypto";
import type { Answer, RemoteBot } from "./remote-bot.ts";
import { buildRequest, type Situation } from "./request.ts";

/** One life of the snake, which the bot knows as one game. */
export class BotGame {
  situation: Situation;
  moves = 0;
  missedMoves = 0;
  /** The faults already logged, so that each is logged once. There are hardly more kinds than HTTP has statuses. */
  readonly reportedFaults = new Set<string>();
  readonly #gameId = randomUUID();
  readonly #bot: RemoteBot;
  readonly #timeLeftMs: (situation: Situation) => number;
  readonly #started: Promise<void>;
  #latencyMs = 0;
  /** The tick in which the snake makes the move that the bot was last asked for. */
  #dueTick = -Infinity;
  /** Cancels the open request for a move. There is at most one. */
  #question = new AbortController();

  constructor(bot: RemoteBot, situation: Situation, timeLeftMs: (situation: Situation) => number) {
    this.#bot = bot;
    this.situation = situation;
    this.#timeLeftMs = timeLeftMs;
    this.#started = bot.notify("start", this.#request(0, timeLeftMs(situation)));
  }

  /** Whether the bot has yet to be asked for the snake's next move, which may be several ticks away. */
  get needsMove(): boolean {
    return this.situation.snapshot.tick >= this.#dueTick;
  }

  /** Takes in the next tick, and cancels any request for a move that has now been made. */
  advance(situation: Situation): void {
    this.situation = situation;
    if (this.needsMove) this.#question.abort();
  }

  async askForMove(): Promise<Answer> {
    const question = new AbortController();
    this.#question = question;
    this.#dueTick = this.situation.snapshot.tick + this.situation.you.rest + 1;
    const turn = this.moves++;
    // A bot may set up its game in /start, so wait for that before asking for a move.
    await this.#started;
    const timeoutMs = this.#timeLeftMs(this.situation);
    const askedAt = performance.now();
    const timer = setTimeout(() => question.abort(), timeoutMs);
    const answer = await this.#bot.move(this.#request(turn, timeoutMs), question.signal);
    clearTimeout(timer);
    this.#latencyMs = Math.min(timeoutMs, Math.round(performance.now() - askedAt));
    if ("fault" in answer) this.missedMoves++;
    return answer;
  }

  end(): void {
    this.#question.abort();
    const request = this.#request(this.moves, this.situation.snapshot.tickMs);
    this.#started.then(() => this.#bot.notify("end", request));
  }

  #request(turn: number, timeoutMs: number): object {
    return buildRequest(this.situation, {
      gameId: this.#gameId,
      turn,
      timeoutMs,
      latencyMs: this.#latencyMs,
    });
  }
}
