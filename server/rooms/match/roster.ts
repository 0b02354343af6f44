import { isDeepStrictEqual } from "node:util";
import { adaptedStyle } from "../../../shared/bots/adaptive.ts";
import { type Temperament, temperamentOf } from "../../../shared/bots/characters.ts";
import { STAND_IN_STYLE, type Style } from "../../../shared/bots/model/styles.ts";
import { styleOf } from "../../../shared/bots/temperaments.ts";
import { modeOf } from "../../../shared/games/index.ts";
import type { Look } from "../../../shared/protocol/constants.ts";
import type { Company, PlacedResult } from "../../../shared/protocol/records.ts";
import type { Badge } from "../../../shared/protocol/snapshot.ts";
import type { Recorder } from "../../../shared/replay/recorder.ts";
import { type Leaver, resultsOf, welcomeBack, withLeaver } from "../../../shared/replay/results.ts";
import { scoresRestart } from "../../../shared/rules/game.ts";
import { type Entrant, type Game, isSeatless, type Snake } from "../../../shared/rules/state.ts";
import { BoostSchedule, TurnSchedule } from "../../../shared/rules/turns.ts";
import { LIMITS } from "../../limits.ts";
import { botName, chooseLook, lineUp, lookAgainst } from "./lineup.ts";
import type { MatchSpec } from "./spec.ts";

/** What a match knows about a person or an outside program that plays in it. */
export interface Player {
  readonly id: string;
  /** Whose records these are: the hash of the player's secret, or else of their seat's token. */
  readonly identity: string;
  readonly name: string;
  readonly look: Look;
  /** Whether it is an outside program. */
  readonly bot: boolean;
  readonly team: number | null;
  /** Whether the player's socket is gone or silent, or their tab is hidden. */
  readonly away: boolean;
}

/** What a player has aimed at later ticks. */
interface Schedules {
  readonly turns: TurnSchedule;
  readonly boosts: BoostSchedule;
}

export interface PlayerSnake extends Schedules {
  readonly player: Player;
  /** Missing while the player waits for the next round. */
  readonly snake: Snake | undefined;
}

/** Part of a checkpoint, and so of a released format. */
export interface SavedRoster {
  botBadges: [id: string, Badge][];
  /** The players as of the saved tick. In a pause, some may have gone since. */
  players?: { id: string; identity: string; badge: Badge }[];
  standInMs: [id: string, number][];
  /** Only in checkpoints without `assistedMs`: the players for whom a stand-in has steered too long to rank. */
  assisted?: string[];
  assistedMs?: [id: string, number][];
  lengths?: [id: string, number][];
  /** The first release gave them no `id`. */
  leavers: (Omit<Leaver, "id"> & { id?: string; identity: string | null })[];
  hadCompany: boolean;
  botTeams?: [id: string, number | null][];
}

/** Who steers each snake of a game: its player, a stand-in, or the computer. */
export class Roster {
  readonly #game: Game;
  readonly #recorder: Recorder;
  /** The only players who take part, if not all do. The first keeps their colour, and the others differ from it. */
  readonly #entrants: readonly string[];
  /** The look that the first of the chosen computer snakes asks for. */
  readonly #rivalLook: Partial<Look>;
  #players = new Map<string, Player>();
  readonly #schedules = new Map<string, Schedules>();
  #playerSnakes: readonly PlayerSnake[] = [];
  #badges: Map<string, Badge>;
  /** How long each player's stand-in has steered since the player last began a round. */
  readonly #standInMs: Map<string, number>;
  /** How long each player's stand-in has steered in the whole match. */
  readonly #assistedMs: Map<string, number>;
  /** The length of each player's snake when it was last alive. */
  readonly #lengths: Map<string, number>;
  #leavers: readonly Leaver[];
  /** The identity of each player and each leaver, by id. */
  readonly #identities: Map<string, string | null>;
  /** Whether more than one person has had a snake at the same time. */
  #hadCompany: boolean;
  /** The team that each computer snake has played for, which is its team for the whole match. */
  readonly #botTeams: Map<string, number | null>;
  #hasBots = false;
  /** Whether the computer snakes are kept out until a person reaches `botsJoinAtScore`. */
  #botsWait = false;
  #hasStandIns = false;

  constructor(
    game: Game,
    recorder: Recorder,
    { entrants = [], challenge }: Pick<MatchSpec, "entrants" | "challenge">,
    saved?: SavedRoster,
  ) {
    this.#entrants = entrants;
    this.#rivalLook = challenge?.kind === "stage" ? challenge.rivalLook : {};
    this.#game = game;
    this.#recorder = recorder;
    this.#standInMs = new Map(saved?.standInMs);
    const leavers = (saved?.leavers ?? []).map((leaver, index) => ({ id: `left${index}`, ...leaver }));
    this.#leavers = leavers.map(({ id, name, bot, score }) => ({ id, name, bot, score }));
    const players = saved?.players ?? [];
    this.#identities = new Map([...leavers, ...players].map(({ id, identity }) => [id, identity]));
    this.#badges = new Map(saved?.botBadges);
    for (const { id, badge } of players) this.#badges.set(id, badge);
    this.#assistedMs = new Map(
      saved?.assistedMs ?? saved?.assisted?.map((id) => [id, LIMITS.standInGraceMs + 1]),
    );
    this.#lengths = new Map(saved?.lengths);
    this.#botTeams = new Map(saved?.botTeams);
    this.#hadCompany = saved?.hadCompany ?? false;
  }

  save(): SavedRoster {
    return {
      botBadges: this.#botBadges,
      players: [...this.#players.values()].map(({ id, identity }) => {
        return { id, identity, badge: this.#badges.get(id) as Badge };
      }),
      standInMs: [...this.#standInMs],
      assistedMs: [...this.#assistedMs],
      lengths: [...this.#lengths],
      leavers: this.#leavers.map((leaver) => ({
        ...leaver,
        identity: this.identityOf(leaver.id),
      })),
      hadCompany: this.#hadCompany,
      botTeams: [...this.#botTeams],
    };
  }

  get playerSnakes(): readonly PlayerSnake[] {
    return this.#playerSnakes;
  }

  get badges(): ReadonlyMap<string, Badge> {
    return this.#badges;
  }

  get botLooks(): Look[] {
    return this.#botBadges.map(([, badge]) => badge);
  }

  get hasStandIns(): boolean {
    return this.#hasStandIns;
  }

  /** Whether the computer steers any snake just now. */
  get needsDriver(): boolean {
    return this.#hasBots || this.#hasStandIns || !!this.#game.mode?.isCooperative;
  }

  /** Whether the computer snakes that were kept out should now be seated. */
  get botsAreDue(): boolean {
    return this.#botsWait && this.#scoreLetsBotsIn;
  }

  get company(): Company {
    return this.#hadCompany ? "together" : "alone";
  }

  /** Winners first, then by score. */
  get results(): PlacedResult[] {
    return resultsOf(this.#game, this.#badges, this.#leavers);
  }

  /** `null` for a computer snake. */
  identityOf(id: string): string | null {
    return this.#identities.get(id) ?? null;
  }

  wasAssisted(id: string): boolean {
    return (this.#assistedMs.get(id) ?? 0) > LIMITS.standInGraceMs;
  }

  /** The length of a player's snake, or what it was when it died. */
  lengthOf(id: string): number | null {
    return this.#game.snakes.find((snake) => snake.id === id)?.body?.length ?? this.#lengths.get(id) ?? null;
  }

  /** Call before each step, which may leave a snake with no body. */
  noteLengths(): void {
    for (const { snake } of this.#playerSnakes)
      if (snake?.body) this.#lengths.set(snake.id, snake.body.length);
  }

  schedulesOf(id: string): Schedules {
    let schedules = this.#schedules.get(id);
    if (!schedules) {
      schedules = { turns: new TurnSchedule(), boosts: new BoostSchedule() };
      this.#schedules.set(id, schedules);
    }
    return schedules;
  }

  /** The stamp of a player's last handled turn. */
  lastStampOf(id: string): number | null {
    return this.#schedules.get(id)?.turns.lastStamp ?? null;
  }

  /** Call `seat` before the next tick. */
  forgetTurns(id: string): void {
    this.#schedules.delete(id);
  }

  /** Adds and removes snakes so that the game has these players. Returns whether any snake came or went. */
  seat(players: readonly Player[], admitNewcomers: boolean): boolean {
    const game = this.#game;
    const { snakes } = game;
    const before = snakes.filter((snake) => !isSeatless(snake));
    const byScore = [...before].sort((a, b) => b.score - a.score);
    this.#botsWait = players.length > 0 && !before.some(({ bot }) => bot) && !this.#scoreLetsBotsIn;
    const hasBegun = game.round > 1 || game.elapsedMs > 0;
    for (const { id, bot, team } of before) if (bot && hasBegun) this.#botTeams.set(id, team);
    const wanted = admitNewcomers
      ? lineUp(game.settings, players, byScore, this.#botTeams).filter(({ bot }) => !(bot && this.#botsWait))
      : before.filter(({ id, bot }) => bot || players.some((player) => player.id === id));

    for (const snake of before)
      if (!wanted.some(({ id, team }) => id === snake.id && team === snake.team)) this.#remove(snake);
    this.#players = new Map(players.map((player) => [player.id, player]));
    for (const { id, identity } of players) this.#identities.set(id, identity);
    for (const entrant of wanted) if (!game.snakes.some(({ id }) => id === entrant.id)) this.#add(entrant);
    this.#forgetStrangers();
    this.#playerSnakes = players.map((player) => ({
      player,
      snake: game.snakes.find(({ id }) => id === player.id),
      ...this.schedulesOf(player.id),
    }));
    const people = new Set(this.#playerSnakes.flatMap(({ player, snake }) => (snake ? player.identity : [])));
    this.#hadCompany ||= people.size > 1;
    this.#hasBots = game.snakes.some(({ bot }) => bot);
    this.#hasStandIns = this.#playerSnakes.some(({ player, snake }) => snake && player.away);
    this.#makeBadges();
    this.#recorder.setBadges(this.#badges);
    return game.snakes !== snakes;
  }

  /** Seats everyone who has been waiting. A player who is present earns a fresh allowance for their stand-in. */
  beginRound(): void {
    const players = [...this.#players.values()];
    this.seat(players, true);
    if (scoresRestart(this.#game)) this.#leavers = [];
    for (const { id, away } of players) if (!away) this.#standInMs.delete(id);
  }

  /** How a computer snake plays; `null` for a player's snake. */
  botStyle(snake: Snake): Style | null {
    if (!snake.bot) return null;
    if (isSeatless(snake)) return modeOf(this.#game.settings)?.styleOf?.(this.#game, snake) ?? null;
    const { characters, botLevel } = this.#game.settings;
    const name = botName(snake.id);
    const level = characters.find((pick) => pick.name === name)?.level ?? botLevel;
    const temperament = temperamentOf(name) as Temperament;
    return level === "adaptive" ? adaptedStyle(this.#game, snake, temperament) : styleOf(level, temperament);
  }

  /** How the computer steers a snake in this tick, if it does. This counts a stand-in's time, so call it once a tick. */
  takeStyle(snake: Snake): Style | null {
    const { settings, tickMs } = this.#game;
    if (snake.bot) return this.botStyle(snake);
    if (!this.#badges.get(snake.id)?.standIn || !snake.body) return null;
    const steeredMs = (this.#standInMs.get(snake.id) ?? 0) + tickMs;
    this.#standInMs.set(snake.id, steeredMs);
    if (settings.winBy === "last-alive" && steeredMs > LIMITS.standInLastAliveMs) return null;
    this.#assistedMs.set(snake.id, (this.#assistedMs.get(snake.id) ?? 0) + tickMs);
    return STAND_IN_STYLE;
  }

  get #scoreLetsBotsIn(): boolean {
    const { snakes, settings } = this.#game;
    return Math.max(0, ...snakes.map(({ score }) => score)) >= settings.botsJoinAtScore;
  }

  get #botBadges(): [id: string, Badge][] {
    return [...this.#badges].filter(([id]) => !this.#players.has(id));
  }

  #add(entrant: Entrant): void {
    const identity = this.#players.get(entrant.id)?.identity;
    const otherSeat = this.#game.snakes.find(({ id, bot }) => !bot && this.#identities.get(id) === identity);
    this.#leavers = welcomeBack(this.#leavers, this.#recorder.addSnake(entrant, otherSeat), this.#game);
  }

  #remove(snake: Snake): void {
    // The first release stored no badge for a player who had gone, and counted them as a leaver already.
    const badge = this.#badges.get(snake.id);
    if (badge) this.#leavers = withLeaver(this.#leavers, snake, badge);
    this.#recorder.removeSnake(snake);
  }

  /** Drops what is known of anyone who neither plays nor has points in the results. */
  #forgetStrangers(): void {
    const isKnown = (id: string): boolean =>
      this.#players.has(id) || this.#leavers.some((leaver) => leaver.id === id);
    for (const byId of [this.#schedules, this.#identities, this.#standInMs, this.#assistedMs, this.#lengths])
      for (const id of byId.keys()) if (!isKnown(id)) byId.delete(id);
  }

  #makeBadges(): void {
    const badges = new Map<string, Badge>();
    const bots = this.#game.snakes.filter((snake) => snake.bot && !isSeatless(snake));
    const first = this.#players.get(this.#entrants[0] ?? "");
    for (const [id, { name, look, bot, away }] of this.#players)
      badges.set(id, {
        name,
        ...(id === first?.id ? look : lookAgainst(look, first?.look)),
        bot,
        standIn: away,
      });
    // A computer snake keeps its look unless a person has taken it.
    for (const { id } of bots) {
      const old = this.#badges.get(id);
      const copied = [...badges.values()].some(
        ({ colour, pattern }) => colour === old?.colour && pattern === old.pattern,
      );
      if (old && !copied) badges.set(id, old);
    }
    for (const { id } of bots.filter((bot) => !badges.has(bot.id))) {
      const name = botName(id);
      const wish = name === this.#game.settings.characters[0]?.name ? this.#rivalLook : {};
      badges.set(id, { name, ...chooseLook(wish, [...badges.values()]), bot: true, standIn: false });
    }
    // The delta encoder compares badges only when it is given another map.
    if (!isDeepStrictEqual(badges, this.#badges)) this.#badges = badges;
  }
}
