import { randomUUID } from "node:crypto";
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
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
  readonly #timeLeftMs: (snapshot: Snapshot) => number;
  readonly #started: Promise<void>;
  #latencyMs = 0;
  /** Cancels the open request for a move. There is at most one. */
  #question = new AbortController();

  constructor(bot: RemoteBot, situation: Situation, timeLeftMs: (snapshot: Snapshot) => number) {
    this.#bot = bot;
    this.situation = situation;
    this.#timeLeftMs = timeLeftMs;
    this.#started = bot.notify("start", this.#request(0, timeLeftMs(situation.snapshot)));
  }

  /** Takes in the next tick, and cancels any request for a move in the last one. */
  advance(situation: Situation): void {
    this.#question.abort();
    this.situation = situation;
  }

  async askForMove(): Promise<Answer> {
    const question = new AbortController();
    this.#question = question;
    const turn = this.moves++;
    // A bot may set up its game in /start, so wait for that before asking for a move.
    await this.#started;
    const timeoutMs = this.#timeLeftMs(this.situation.snapshot);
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
