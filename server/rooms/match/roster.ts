import { isDeepStrictEqual } from "node:util";
import type { Look } from "../../../shared/protocol/constants.ts";
import type { Company, PlacedResult } from "../../../shared/protocol/records.ts";
import type { Badge } from "../../../shared/protocol/snapshot.ts";
import type { Recorder } from "../../../shared/replay/recorder.ts";
import {
  type Leaver,
  leaversInNewRound,
  resultsOf,
  welcomeBack,
  withLeaver,
} from "../../../shared/replay/results.ts";
import { type Entrant, type Game, isSeatless, type Snake } from "../../../shared/rules/state.ts";
import { badgesFor, lineUp } from "./lineup.ts";
import type { MatchSpec, Player } from "./spec.ts";

const MAX_DEPARTED = 256;

export interface PlayerSnake {
  readonly player: Player;
  /** Missing while the player waits for the next round. */
  readonly snake: Snake | undefined;
}

/** Part of a checkpoint, and so of a released format. */
export interface SavedRoster {
  botBadges: [id: string, Badge][];
  /** The players as of the saved tick. In a pause, some may have gone since. */
  players?: { id: string; identity: string; badge: Badge }[];
  lengths?: [id: string, number][];
  /** Older releases gave them no `id`, `wins` or `cutOffs`. */
  leavers: (Partial<Leaver> & Pick<Leaver, "name" | "bot" | "score"> & { identity: string | null })[];
  departed?: { id: string; identity: string }[];
  hadCompany: boolean;
  botTeams?: [id: string, number | null][];
}

/** Whose snakes are in a game, how they look, and who has left it. */
export class Roster {
  readonly #game: Game;
  readonly #recorder: Recorder;
  readonly #spec: MatchSpec;
  #players = new Map<string, Player>();
  #playerSnakes: readonly PlayerSnake[] = [];
  #badges: Map<string, Badge>;
  /** The length of each player's snake when it was last alive. */
  readonly #lengths: Map<string, number>;
  #leavers: readonly Leaver[];
  /** The identity of each player and each leaver, by id. */
  readonly #identities: Map<string, string | null>;
  /** The latest players to have gone. Their names are in the log, even if they have no result. */
  #departed: NonNullable<SavedRoster["departed"]>;
  /** The ids of players who have been erased since, and so get no result. */
  readonly #erased = new Set<string>();
  /** Whether more than one person has had a snake at the same time. */
  #hadCompany: boolean;
  /** The team that each computer snake has played for, which is its team for the whole match. */
  readonly #botTeams: Map<string, number | null>;
  #hasBots = false;
  /** Whether the computer snakes are kept out until a person reaches `botsJoinAtScore`. */
  #botsWait = false;
  #hasStandIns = false;

  constructor(game: Game, recorder: Recorder, spec: MatchSpec, saved?: SavedRoster) {
    this.#spec = spec;
    this.#game = game;
    this.#recorder = recorder;
    const leavers = (saved?.leavers ?? []).map((leaver, index) => ({ id: `left${index}`, ...leaver }));
    this.#leavers = leavers.map(({ id, name, bot, score, wins = 0, cutOffs = 0 }) => {
      return { id, name, bot, score, wins, cutOffs };
    });
    const players = saved?.players ?? [];
    this.#identities = new Map([...leavers, ...players].map(({ id, identity }) => [id, identity]));
    this.#badges = new Map(saved?.botBadges);
    for (const { id, badge } of players) this.#badges.set(id, badge);
    this.#lengths = new Map(saved?.lengths);
    this.#botTeams = new Map(saved?.botTeams);
    this.#departed = saved?.departed ?? [];
    this.#hadCompany = saved?.hadCompany ?? false;
  }

  save(): SavedRoster {
    return {
      botBadges: this.#botBadges,
      players: [...this.#players.values()].map(({ id, identity }) => {
        return { id, identity, badge: this.#badges.get(id) as Badge };
      }),
      lengths: [...this.#lengths],
      leavers: this.#leavers.map((leaver) => ({
        ...leaver,
        identity: this.identityOf(leaver.id),
      })),
      departed: this.#departed,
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

  get hasBots(): boolean {
    return this.#hasBots;
  }

  get hasStandIns(): boolean {
    return this.#hasStandIns;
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
    return resultsOf(this.#game, this.#badges, this.#leavers).filter(({ id }) => !this.#erased.has(id));
  }

  get cast(): { id: string; identity: string | null }[] {
    const gone = this.#departed.filter(({ id }) => !this.#identities.has(id));
    return [...gone, ...[...this.#identities].map(([id, identity]) => ({ id, identity }))];
  }

  get identities(): (string | null)[] {
    return [...this.#identities.values()];
  }

  /** Gives a player's snakes to the one that they were joined to. With `null`, they were erased. */
  move(from: string, to: string | null): void {
    for (const [id, identity] of this.#identities) {
      if (identity !== from) continue;
      if (to === null) this.#erased.add(id);
      else this.#identities.set(id, to);
    }
  }

  /** `null` for a computer snake. */
  identityOf(id: string): string | null {
    return this.#identities.get(id) ?? null;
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
    this.dropStrangersFrom(this.#identities);
    this.dropStrangersFrom(this.#lengths);
    this.#playerSnakes = players.map((player) => ({
      player,
      snake: game.snakes.find(({ id }) => id === player.id),
    }));
    const people = new Set(this.#playerSnakes.flatMap(({ player, snake }) => (snake ? player.identity : [])));
    this.#hadCompany ||= people.size > 1;
    this.#hasBots = game.snakes.some(({ bot }) => bot);
    this.#hasStandIns = this.#playerSnakes.some(({ player, snake }) => snake && player.away);
    const badges = badgesFor(game, players, this.#badges, this.#spec);
    // The delta encoder compares badges only when it is given another map.
    if (!isDeepStrictEqual(badges, this.#badges)) this.#badges = badges;
    this.#recorder.setBadges(this.#badges);
    return game.snakes !== snakes;
  }

  /** Seats everyone who has been waiting. */
  beginRound(): void {
    this.seat([...this.#players.values()], true);
    this.#leavers = leaversInNewRound(this.#leavers, this.#game);
  }

  /** Deletes the entries of anyone who neither plays nor has a row in the results. */
  dropStrangersFrom(byId: Map<string, unknown>): void {
    for (const id of byId.keys())
      if (!this.#players.has(id) && !this.#leavers.some((leaver) => leaver.id === id)) byId.delete(id);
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
    if (badge) this.#leavers = withLeaver(this.#leavers, snake, badge, this.#game);
    this.#recorder.removeSnake(snake);
    const [id, identity] = [snake.id, this.identityOf(snake.id)];
    const others = this.#departed.filter((other) => other.id !== id);
    if (identity) this.#departed = [...others, { id, identity }].slice(-MAX_DEPARTED);
  }
}
