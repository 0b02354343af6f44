// What each snake did in a match, counted tick by tick.
import { FEATS, type Feat } from "../protocol/records.ts";
import type { Badge } from "../protocol/snapshot.ts";
import type { Body } from "../rules/body.ts";
import { cutOffsIn } from "../rules/cut-offs.ts";
import { type Cell, type Direction, OFF_BOARD } from "../rules/geometry.ts";
import { blocks } from "../rules/movement.ts";
import { nextCell } from "../rules/portals.ts";
import { type Deed, type Game, isAlive, isSeatless, type LiveSnake, type Snake } from "../rules/state.ts";
import { hazardAt } from "../rules/terrain.ts";

/** Enough for every seat and every leaver in the results. Past this, the earliest of those who have gone is forgotten. */
const MAX_PERFORMANCES = 96;

/** A game's own feats, each from the snake's first deed of that kind. */
type ModeFeats = Partial<Record<string, number>>;

export interface Performance {
  id: string;
  /** Whether it is one of the server's computer snakes. */
  computer: boolean;
  /** `comeback` is how many points the winner once trailed by. `escapes` are turns made one cell from a crash. */
  feats: Record<Feat, number> & ModeFeats;
}

/** Part of a checkpoint, and so of a released format. */
export interface SavedPerformance extends Performance {
  /** The snake's latest score, which stays when it has left. */
  score: number;
  /** How long its present life has lasted. */
  lifeMs: number;
}

/** A performance so far, and its snake as it was after the tick before. */
interface Track extends SavedPerformance {
  body: Body | null;
  head: Cell;
  heading: Direction | null;
}

const noFeats = (): Performance["feats"] =>
  Object.fromEntries(FEATS.map((feat) => [feat, 0])) as Performance["feats"];

const whereIs = (snake?: Snake): Pick<Track, "body" | "head" | "heading"> => ({
  body: snake?.body ?? null,
  head: snake?.body?.head ?? OFF_BOARD,
  heading: snake?.lastMove ?? null,
});

/** Counts each snake's feats. It runs in every tick of every room, so it changes its figures in place. */
export class FeatCounter {
  /** The snakes that had a narrow escape in the latest tick. */
  readonly escaped: string[] = [];
  readonly #game: Game;
  readonly #tracks = new Map<string, Track>();
  #elapsedMs: number;
  #closedRings: number;

  /** `game` and `saved` must be of the same tick. */
  constructor(game: Game, saved: readonly SavedPerformance[] = []) {
    this.#game = game;
    this.#elapsedMs = game.elapsedMs;
    this.#closedRings = game.board.closedRings;
    for (const each of saved) {
      const snake = game.snakes.find(({ id }) => id === each.id);
      this.#tracks.set(each.id, { ...each, feats: { ...each.feats }, ...whereIs(snake) });
    }
  }

  save(): SavedPerformance[] {
    return [...this.#tracks.values()].map(({ id, computer, feats, score, lifeMs }) => {
      return { id, computer, feats: { ...feats }, score, lifeMs };
    });
  }

  /** Call it after every tick of the game. With `badges`, a stand-in's turns and escapes are not credited to its player. */
  count(badges?: ReadonlyMap<string, Badge>): void {
    const game = this.#game;
    const playedMs = Math.max(0, game.elapsedMs - this.#elapsedMs);
    const { topScore, leader } = this.#race();
    this.escaped.length = 0;
    for (const snake of game.snakes) {
      if (isSeatless(snake)) continue;
      const track = this.#tracks.get(snake.id) ?? this.#addTrack(snake);
      track.score = snake.score;
      track.feats.comeback = Math.max(track.feats.comeback, topScore - snake.score);
      if (snake === leader) track.feats.leadSeconds += playedMs / 1000;
      if (isAlive(snake)) this.#countLife(snake, track, playedMs, !badges?.get(snake.id)?.standIn);
      else track.body = null;
    }
    if (game.events.length > 0) this.#countEvents();
    if (playedMs > 0) for (const deed of game.deeds) this.#countDeed(deed);
    this.#elapsedMs = game.elapsedMs;
    this.#closedRings = game.board.closedRings;
  }

  /** Everyone who had a snake, leavers included, but not the seatless. Times are whole seconds, so figures that look equal tie. */
  performances(): Performance[] {
    const tracks = [...this.#tracks.values()];
    const winners = this.#game.outcome?.matchWinners ?? [];
    // Winning because the leader left is no comeback.
    const cameBack = (own: Track): boolean =>
      winners.includes(own.id) && tracks.every((other) => other === own || other.score < own.score);
    return tracks.map((track) => ({
      id: track.id,
      computer: track.computer,
      feats: {
        ...track.feats,
        comeback: cameBack(track) ? track.feats.comeback : 0,
        lifeSeconds: Math.floor(track.feats.lifeSeconds),
        leadSeconds: Math.floor(track.feats.leadSeconds),
      },
    }));
  }

  #addTrack({ id, bot }: Snake): Track {
    if (this.#tracks.size >= MAX_PERFORMANCES) {
      const hasGone = (known: string): boolean => !this.#game.snakes.some((snake) => snake.id === known);
      this.#tracks.delete([...this.#tracks.keys()].find(hasGone) as string);
    }
    const track = { id, computer: bot, feats: noFeats(), score: 0, lifeMs: 0, ...whereIs() };
    this.#tracks.set(id, track);
    return track;
  }

  #countLife(snake: LiveSnake, track: Track, playedMs: number, steersItself: boolean): void {
    const { body, lastMove, direction } = snake;
    const { feats, head, heading } = track;
    const isSameLife = track.body === body;
    // Waiting for the first key is not staying alive.
    track.lifeMs = isSameLife && direction ? track.lifeMs + playedMs : 0;
    feats.length = Math.max(feats.length, body.length);
    feats.lifeSeconds = Math.max(feats.lifeSeconds, track.lifeMs / 1000);
    if (steersItself && isSameLife && heading && head !== body.head && heading !== lastMove) {
      feats.turns++;
      if (this.#wouldCrash(snake, head, heading)) {
        feats.escapes++;
        this.escaped.push(snake.id);
      }
    }
    track.body = body;
    track.head = body.head;
    track.heading = lastMove;
  }

  #countEvents(): void {
    const game = this.#game;
    const add = (id: string, feat: Feat): void => {
      const track = this.#tracks.get(id);
      if (track) track.feats[feat]++;
    };
    for (const { type, id } of game.events) {
      if (type === "eat") add(id, "fruit");
      if (type === "death") add(id, "crashes");
    }
    for (const id of cutOffsIn(game, game.settings)) add(id, "cutOffs");
  }

  #countDeed({ id, feat, amount, counts }: Deed): void {
    const feats = this.#tracks.get(id)?.feats;
    if (feats)
      feats[feat] = counts === "best" ? Math.max(feats[feat] ?? 0, amount) : (feats[feat] ?? 0) + amount;
  }

  #wouldCrash(snake: LiveSnake, from: Cell, heading: Direction): boolean {
    const { board, snakes, mode } = this.#game;
    const cell = nextCell(board.terrain, from, heading, this.#closedRings);
    return (
      hazardAt(board.terrain, this.#closedRings, cell) !== null ||
      snakes.some((owner) => board.isUnder(cell, owner.slot) && blocks(mode, owner, snake))
    );
  }

  /** Leads and comebacks mean something only where one race for points decides the match. */
  #race(): { topScore: number; leader: Snake | null } {
    const { snakes, settings, mode } = this.#game;
    const isOneRace =
      settings.winBy === "score" &&
      settings.roundsToWin === 1 &&
      settings.teams === null &&
      !mode?.isCooperative;
    let topScore = 0;
    let leader: Snake | null = null;
    if (isOneRace && snakes.length > 1) {
      for (const snake of snakes) {
        if (snake.score >= topScore) leader = snake.score > topScore ? snake : null;
        topScore = Math.max(topScore, snake.score);
      }
    }
    return { topScore, leader };
  }
}
