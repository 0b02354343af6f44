import { mostSeatsIn } from "../games/index.ts";
import { COLOURS, PATTERNS, type Phase } from "../protocol/constants.ts";
import { ByteReader } from "../protocol/deltas/bytes.ts";
import type { PlacedResult } from "../protocol/records.ts";
import { badgeOf, takeSnapshot } from "../protocol/scene.ts";
import type { Badge, Snapshot } from "../protocol/snapshot.ts";
import { addSnake, createGame, removeSnake } from "../rules/game.ts";
import { restoreGame, type SavedGame, saveGame } from "../rules/saved-game.ts";
import { type Entrant, type Game, isSeatless, type Snake } from "../rules/state.ts";
import { msg } from "../words.ts";
import { type Replay, refuseAsDamaged, refuseReplay } from "./file-format.ts";
import { hashGame } from "./hash.ts";
import { type Act, type Entry, entryCodec, isAct } from "./log.ts";
import { PERFORM } from "./recorder.ts";
import { type Leaver, leaversInNewRound, resultsOf, welcomeBack, withLeaver } from "./results.ts";

/** More than any real tick has. A longer run of entries is split over several ticks, so that none is slow. */
const MAX_ENTRIES_PER_TICK = 512;

const NAMELESS: Badge = { name: "", colour: COLOURS[0], pattern: PATTERNS[0], bot: false, standIn: false };

/** A saved place between two ticks, from which a cursor can go on. */
export interface Bookmark {
  tick: number;
  time: number;
  offset: number;
  game: SavedGame;
  badges: ReadonlyMap<string, Badge>;
  leavers: readonly Leaver[];
}

/** A replay's game at one tick, which can only go forward. */
export class Cursor {
  readonly game: Game;
  /** 0 is the empty game, before the log's first act. */
  tick = 0;
  /** Milliseconds since the replay began. */
  time = 0;
  hashesChecked = 0;
  /** The log was full before the match ended. */
  wasCut = false;
  readonly #log: Uint8Array;
  readonly #reader: ByteReader;
  readonly #badges: Map<string, Badge>;
  #leavers: readonly Leaver[];
  #lastAct: Act = "aim";

  constructor({ settings, seed, log }: Pick<Replay, "settings" | "seed" | "log">, from?: Bookmark) {
    this.game = from ? restoreGame(settings, from.game) : createGame(settings, seed);
    this.tick = from?.tick ?? 0;
    this.time = from?.time ?? 0;
    this.#log = log;
    this.#reader = new ByteReader(log.subarray(from?.offset));
    this.#badges = new Map(from?.badges);
    this.#leavers = from?.leavers ?? [];
  }

  get atEnd(): boolean {
    return this.#reader.remaining === 0;
  }

  get badges(): ReadonlyMap<string, Badge> {
    return this.#badges;
  }

  /** Plays one tick, or throws a refusal if the log does not fit the game. */
  advance(): void {
    this.game.events = [];
    if (this.tick++ > 0) this.time += this.game.tickMs;
    for (let count = 0; count < MAX_ENTRIES_PER_TICK && !this.atEnd; count++) {
      const entry = entryCodec.read(this.#reader);
      this.#apply(entry);
      if (isAct(entry)) break;
    }
    // Check a hash that follows the act now, so that a wrong position is never shown.
    const next = this.atEnd ? null : entryCodec.read(new ByteReader(this.#log.subarray(this.#offset)));
    if (next?.type === "hash") this.#apply(entryCodec.read(this.#reader));
  }

  bookmark(): Bookmark {
    const { tick, time } = this;
    const badges = new Map(this.#badges);
    return { tick, time, offset: this.#offset, game: saveGame(this.game), badges, leavers: this.#leavers };
  }

  snapshot(): Snapshot {
    const { tick, time, game } = this;
    const phase = this.#phase;
    return takeSnapshot({
      tick,
      time,
      phase,
      startTick: 0,
      settings: game.settings,
      game,
      badges: this.#badges,
    });
  }

  results(): PlacedResult[] {
    return resultsOf(this.game, this.#badges, this.#leavers);
  }

  nameOf(id: string): string {
    const snake = this.game.snakes.find((each) => each.id === id);
    return (snake ? badgeOf(this.#badges, snake) : NAMELESS).name;
  }

  get #offset(): number {
    return this.#log.length - this.#reader.remaining;
  }

  get #phase(): Phase {
    const { outcome } = this.game;
    if (outcome?.matchWinners) return "results";
    return this.#lastAct === "step" && !outcome ? "playing" : "countdown";
  }

  #apply(entry: Entry): void {
    switch (entry.type) {
      case "turn":
        this.#snakeIn(entry.slot).turns = [entry.direction];
        break;
      case "boost":
        this.#snakeIn(entry.slot).holdsBoost = entry.on;
        break;
      case "person":
        this.#snakeIn(entry.slot).person = entry.person;
        break;
      case "join":
        this.#admit(entry.entrant);
        break;
      case "leave": {
        const snake = this.#snakeIn(entry.slot);
        if (isSeatless(snake)) refuseAsDamaged("a snake leaves that had no seat");
        this.#leavers = withLeaver(this.#leavers, snake, this.#badges.get(snake.id) as Badge, this.game);
        removeSnake(this.game, snake);
        this.#badges.delete(snake.id);
        break;
      }
      case "badge":
        this.#badges.set(this.#snakeIn(entry.slot).id, entry.badge);
        break;
      case "hash":
        if (entry.hash !== hashGame(this.game)) {
          refuseReplay(msg("This replay does not play as it was recorded: it differs by tick {tick}."), {
            tick: this.tick,
          });
        }
        this.hashesChecked++;
        break;
      case "cut":
        this.wasCut = true;
        break;
      default:
        this.#lastAct = entry.type;
        if (entry.type === "round") this.#leavers = leaversInNewRound(this.#leavers, this.game);
        PERFORM[entry.type](this.game);
        // The recorder logs any turn that is still queued again before the next act, so drop it here.
        for (const { turns } of this.game.snakes) turns.length = 0;
    }
  }

  #admit(entrant: Entrant): void {
    const { snakes, teams, settings } = this.game;
    const hasTeam = entrant.team === null ? teams.length === 0 : entrant.team < teams.length;
    const seats = mostSeatsIn(settings);
    if (
      !hasTeam ||
      snakes.filter((snake) => !isSeatless(snake)).length >= seats ||
      snakes.some(({ id }) => id === entrant.id)
    ) {
      refuseAsDamaged("a snake joins that has no place");
    }
    this.#leavers = welcomeBack(this.#leavers, addSnake(this.game, entrant), this.game);
    this.#badges.set(entrant.id, NAMELESS);
  }

  #snakeIn(slot: number): Snake {
    return (
      this.game.snakes.find((snake) => snake.slot === slot) ?? refuseAsDamaged("it names a missing snake")
    );
  }
}
