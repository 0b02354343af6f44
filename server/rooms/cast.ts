import { isDeepStrictEqual } from "node:util";
import { adaptedLevel, styleOf, type Temperament, temperamentOf } from "../../shared/bots/characters.ts";
import { STAND_IN_STYLE, type Style } from "../../shared/bots/model/styles.ts";
import type { Look } from "../../shared/protocol/constants.ts";
import type { Badge } from "../../shared/protocol/snapshot.ts";
import type { Recorder } from "../../shared/replay/recorder.ts";
import type { Game, Snake } from "../../shared/rules/state.ts";
import { LIMITS } from "./limits.ts";
import { botName, lineUp } from "./lineup.ts";
import { chooseLook } from "./looks.ts";
import { isAway, type Member } from "./member.ts";
import type { Finisher } from "./results.ts";
import type { SavedCast } from "./saved.ts";

/** A player, who has no snake while waiting for the next round. */
export interface Part {
  readonly player: Member;
  readonly snake: Snake | undefined;
}

/** Who steers each snake of a game: its player, a stand-in, or the computer. */
export class Cast {
  readonly #game: Game;
  readonly #recorder: Recorder;
  #players = new Map<string, Member>();
  /** Play that each player's stand-in has steered since the player last began a round. */
  readonly #standInMs: Map<string, number>;
  /** People who left with a score, best first. */
  #leavers: Finisher[];
  /** Paired up once, since every tick goes through them. */
  parts: readonly Part[] = [];
  badges: Map<string, Badge>;
  /** Snakes that a stand-in steered at any time in the match. */
  readonly assisted: Set<string>;
  /** More than one seat has had a snake at once. */
  hadCompany: boolean;
  /** Some snake has no person steering it just now. */
  needsDriver = false;

  constructor(game: Game, recorder: Recorder, saved?: SavedCast) {
    this.#game = game;
    this.#recorder = recorder;
    this.#standInMs = new Map(saved?.standInMs);
    this.#leavers = saved?.leavers ?? [];
    this.badges = new Map(saved?.botBadges);
    this.assisted = new Set(saved?.assisted);
    this.hadCompany = saved?.hadCompany ?? false;
  }

  /** `players` are the room's now. Some may have gone since the last tick, which in a pause can be long ago. */
  save(players: readonly Member[]): SavedCast {
    const hasGone = ({ id }: Snake): boolean => !players.some((player) => player.id === id);
    return {
      botBadges: [...this.badges].filter(([id]) => !this.#players.has(id)),
      standInMs: [...this.#standInMs],
      assisted: [...this.assisted],
      leavers: this.#leaversWith(this.#game.snakes.filter(hasGone)),
      hadCompany: this.hadCompany,
    };
  }

  get finishers(): Finisher[] {
    return [...this.#game.snakes.map((snake) => this.resultOf(snake)), ...this.#leavers];
  }

  resultOf({ id, score }: Snake): Finisher {
    const { name, bot } = this.badges.get(id) as Badge;
    const won = this.#game.outcome?.matchWinners?.includes(id) ?? false;
    const identity = bot || this.assisted.has(id) ? null : (this.#players.get(id)?.identity ?? null);
    return { name, score, bot, won, identity };
  }

  get botLooks(): Look[] {
    return [...this.badges].filter(([id]) => !this.#players.has(id)).map(([, badge]) => badge);
  }

  playerOf({ id }: Snake): Member | undefined {
    return this.#players.get(id);
  }

  /** Brings the game in line with the room. Returns whether any snake came or went. */
  seat(players: readonly Member[], admitNewcomers: boolean): boolean {
    const game = this.#game;
    const before = game.snakes;
    const people = players.map(({ id, team }) => ({ id, bot: false, team }));
    const byScore = [...before].sort((a, b) => b.score - a.score);
    const wanted = admitNewcomers
      ? lineUp(game.settings, people, byScore)
      : before.filter(({ id, bot }) => bot || people.some((person) => person.id === id));

    for (const snake of before) {
      if (wanted.some(({ id, team }) => id === snake.id && team === snake.team)) continue;
      this.#leavers = this.#leaversWith([snake]);
      this.#recorder.removeSnake(snake);
      this.#standInMs.delete(snake.id);
      this.assisted.delete(snake.id);
    }
    for (const entrant of wanted)
      if (!game.snakes.some(({ id }) => id === entrant.id)) this.#recorder.addSnake(entrant);

    this.#players = new Map(players.map((player) => [player.id, player]));
    this.parts = players.map((player) => ({ player, snake: game.snakes.find(({ id }) => id === player.id) }));
    this.hadCompany ||= game.snakes.filter(({ bot }) => !bot).length > 1;
    this.#makeBadges();
    this.#recorder.setBadges(this.badges);
    this.needsDriver = game.snakes.some(({ id, bot }) => bot || this.badges.get(id)?.standIn);
    return game.snakes !== before;
  }

  /** A player who is there for a round's start earns a fresh allowance for their stand-in. */
  beginRound(): void {
    for (const [id, player] of this.#players) if (!isAway(player)) this.#standInMs.delete(id);
  }

  botStyle(snake: Snake): Style | null {
    if (!snake.bot) return null;
    const { characters, botLevel } = this.#game.settings;
    const name = botName(snake.id);
    const level = characters.find((pick) => pick.name === name)?.level ?? botLevel;
    return styleOf(
      level === "adaptive" ? adaptedLevel(this.#game, snake) : level,
      temperamentOf(name) as Temperament,
    );
  }

  /** Call once a snake for each tick of play. */
  styleFor(snake: Snake): Style | null {
    const { settings, tickMs } = this.#game;
    if (snake.bot) return this.botStyle(snake);
    if (!this.badges.get(snake.id)?.standIn || !snake.body) return null;
    const steeredMs = (this.#standInMs.get(snake.id) ?? 0) + tickMs;
    this.#standInMs.set(snake.id, steeredMs);
    if (settings.winBy === "last-alive" && steeredMs > LIMITS.standInLastAliveMs) return null;
    this.assisted.add(snake.id);
    return STAND_IN_STYLE;
  }

  #leaversWith(gone: readonly Snake[]): Finisher[] {
    const scorers = gone.filter(({ id, score }) => this.#players.has(id) && score > 0);
    return [...this.#leavers, ...scorers.map((snake) => this.resultOf(snake))]
      .sort((a, b) => b.score - a.score)
      .slice(0, LIMITS.leaversPerMatch);
  }

  #makeBadges(): void {
    const badges = new Map<string, Badge>();
    const bots = this.#game.snakes.filter(({ bot }) => bot);
    for (const [id, player] of this.#players) {
      badges.set(id, { name: player.name, ...player.look, bot: player.bot, standIn: isAway(player) });
    }
    // A computer snake keeps its look unless a person has taken it.
    for (const { id } of bots) {
      const old = this.badges.get(id);
      const copied = [...badges.values()].some(
        ({ colour, pattern }) => colour === old?.colour && pattern === old.pattern,
      );
      if (old && !copied) badges.set(id, old);
    }
    for (const { id } of bots) {
      if (!badges.has(id))
        badges.set(id, {
          name: botName(id),
          ...chooseLook({}, [...badges.values()]),
          bot: true,
          standIn: false,
        });
    }
    // The same map tells the encoder that it need not look.
    if (!isDeepStrictEqual(badges, this.badges)) this.badges = badges;
  }
}
