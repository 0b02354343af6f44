import { type Snapshot, snakesMoveNext } from "../../../shared/protocol/snapshot.ts";
import { describeDeath, describeOutcome } from "../../room/wording/events.ts";
import { plural } from "../../room/wording/format.ts";
import type { Session, SessionEvent } from "../../session/session.ts";
import { isBetweenMatches, LINK_TROUBLE } from "../room/session.ts";
import { BotGame } from "./bot-game.ts";
import type { RemoteBot } from "./remote-bot.ts";
import type { Situation } from "./request.ts";

/**
 * How long the bot waits before it is ready again. Otherwise a room of bots would start the next match before
 * people had read the results.
 */
const RESULTS_SHOWN_MS = 3000;

/** Plays one seat on behalf of a Battlesnake bot. */
export class Bridge {
  readonly #session: Session;
  readonly #bot: RemoteBot;
  readonly #log: (line: string) => void;
  #game: BotGame | null = null;
  #lastTick: number | null = null;
  #readyTimer: NodeJS.Timeout | null = null;

  constructor(session: Session, bot: RemoteBot, log: (line: string) => void) {
    this.#session = session;
    this.#bot = bot;
    this.#log = log;
  }

  handle(event: SessionEvent): void {
    const { status, member, isPlayer, snake } = this.#session;
    const trouble = LINK_TROUBLE[status];
    if (event.type === "status" && trouble) this.#log(trouble);
    // A refusal to join is not logged here: the session then ends, and prints it as the reason.
    if (event.type === "error" && status === "online") this.#log(event.message);
    if (event.type === "welcome")
      this.#log(`Joined ${event.room.code} as ${member?.name}${isPlayer ? "" : ", waiting for a seat"}.`);
    if (event.type === "welcome" || event.type === "room") this.#getReady();
    if (event.type === "snapshot") this.#follow(event);
    // Any turn keeps an idle player's seat, so this sends one that changes nothing.
    if (event.type === "idle") this.#session.send({ type: "turn", direction: snake?.direction ?? "up" });
  }

  stop(): void {
    if (this.#readyTimer) clearTimeout(this.#readyTimer);
    this.#endGame();
  }

  #getReady(): void {
    const session = this.#session;
    const isDue = (): boolean => isBetweenMatches(session) && session.isPlayer && !session.member?.ready;
    if (this.#readyTimer || !isDue()) return;
    this.#readyTimer = setTimeout(
      () => {
        this.#readyTimer = null;
        if (isDue()) session.send({ type: "ready", ready: true });
      },
      session.room?.phase === "results" ? RESULTS_SHOWN_MS : 0,
    );
  }

  #follow(snapshot: Snapshot): void {
    // A reconnection or a resync may repeat a tick.
    if (snapshot.tick === this.#lastTick) return;
    this.#lastTick = snapshot.tick;
    if (this.#game) this.#continueGame(this.#game, snapshot);

    const { room, terrain, snake } = this.#session;
    if (!room || !terrain || !snake?.alive || snapshot.outcome) return;
    const situation = { settings: room.settings, terrain, snapshot, you: snake };
    this.#game ??= new BotGame(this.#bot, situation, (each) => this.#timeLeftMs(each));
    if (snakesMoveNext(snapshot) && this.#game.needsMove) this.#move(this.#game);
  }

  #continueGame(game: BotGame, snapshot: Snapshot): void {
    const { snake } = this.#session;
    const { you, snapshot: before } = game.situation;
    const sameRound = snapshot.round === before.round && snapshot.elapsedMs >= before.elapsedMs;
    if (!sameRound || snake?.id !== you.id) {
      this.#endGame();
      return;
    }
    const death = snapshot.events.filter((event) => event.type === "death").find(({ id }) => id === you.id);
    const survived = snake.alive && !death;
    game.advance({ ...game.situation, snapshot, you: survived ? snake : you });
    if (death) this.#log(`${describeDeath(snapshot, death, null)}.`);
    if (snapshot.outcome) this.#log(`${describeOutcome(snapshot, null)}.`);
    if (!survived || snapshot.outcome) this.#endGame();
  }

  #endGame(): void {
    const game = this.#game;
    this.#game = null;
    game?.end();
    if (game?.missedMoves) this.#log(`The bot missed ${game.missedMoves} of ${plural(game.moves, "move")}.`);
  }

  /** How long the bot may think, if its turn is to reach the server before its snake's next move. */
  #timeLeftMs({ snapshot: { time, tickMs }, you }: Situation): number {
    const untilMoveMs = (you.rest + 1) * tickMs;
    return Math.max(1, Math.min(untilMoveMs, Math.floor(time + untilMoveMs - this.#session.aimTime())));
  }

  async #move(game: BotGame): Promise<void> {
    const answer = await game.askForMove();
    if (game !== this.#game) return;
    if ("move" in answer) {
      // The turn has no stamp, since a stamped turn that came late would delay every turn after it.
      this.#session.steer(answer.move);
      return;
    }
    if (!game.reportedFaults.has(answer.fault))
      this.#log(`The bot ${answer.fault}, so its snake goes straight on.`);
    game.reportedFaults.add(answer.fault);
    // A snake that waits for its first key cannot go straight on, so give it a direction.
    if (this.#session.snake?.direction === null) this.#session.steer(game.situation.settings.startHeading);
  }
}
