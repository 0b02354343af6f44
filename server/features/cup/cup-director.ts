import type { CupAction, CupRow } from "../../../shared/features/cup/cup.ts";
import type { ListedGame } from "../../../shared/features/cup/messages.ts";
import type { MessageOf } from "../../../shared/protocol/client-messages.ts";
import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { RULES_VERSION, upgradeSettings } from "../../../shared/replay/versions.ts";
import type { PresetId } from "../../../shared/rules/presets.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { msg } from "../../../shared/words.ts";
import { newId } from "../../lib/secrets.ts";
import { changesGame, findGame, requireHost } from "../../rooms/commands.ts";
import { FREE_PLAY } from "../../rooms/directors.ts";
import type { Command, Director, OpenRoom, RoomHooks } from "../../rooms/interfaces.ts";
import { type MatchResult, type Terms, UNRANKED } from "../../rooms/match/spec.ts";
import type { Member } from "../../rooms/members/member.ts";
import { BreakClock } from "./break-clock.ts";
import { asCreators } from "./cast.ts";
import { plainRecipe, type Recipe } from "./catalogue.ts";
import { addChampions, identifyChampions, replaceChampion } from "./champions.ts";
import {
  breakMsOf,
  CUP_LIMITS,
  type Cup,
  describeCup,
  enter,
  finalIsNext,
  finalistsAmong,
  finishGame,
  hasScores,
  missingFrom,
  newCup,
  playTimeOf,
  putOut,
  replaceId,
  stepOf,
  turnToCard,
} from "./cup.ts";
import { exactSettingsFor, settingsFor, shelvedRecipe } from "./programme.ts";

/** Part of a stored room, and so of a released format. */
interface SavedDirector {
  cup: Cup;
  /** When the cup's time was last counted, in milliseconds since 1970. */
  countedAt: number;
  /** When a player was last known to be present. */
  attendedAt: number;
}

const isRunning = ({ stage, paused }: Cup): boolean => stage === "playing" || !paused;

/** Whether a command was meant for a step that the cup has left, as one that is sent twice is. */
const isLate = ({ at }: MessageOf<"cup-control">, cup: Cup): boolean =>
  at !== undefined && (at.game !== stepOf(cup).game || at.stage !== cup.stage);

function recipeOf(room: OpenRoom, { preset, shelved, settings }: ListedGame): Recipe {
  const game = findGame(room, { preset, shelved });
  if (!game?.name) return plainRecipe(preset as PresetId, settings);
  const recipe = shelvedRecipe({ ...game, name: game.name });
  return { ...recipe, settings: { ...recipe.settings, ...settings } };
}

/** Runs a room through one cup: it hears each match end, keeps the clock between games, and starts the next. */
class CupDirector implements Director {
  readonly startsMatches = true;
  readonly #room: OpenRoom;
  readonly #cup: Cup;
  readonly #breakClock: BreakClock;
  #countedAt: number;
  #attendedAt: number;
  /** Whether the time since `countedAt` is the cup's, as all is but a pause. */
  #isRunning: boolean;
  /** Whether any player was present at `countedAt`. */
  #isAttended = false;

  constructor(room: OpenRoom, { cup, countedAt, attendedAt }: SavedDirector) {
    this.#room = room;
    this.#cup = cup;
    this.#breakClock = new BreakClock(room.services.clock, () => room.update(() => this.#timeIsUp()));
    this.#countedAt = countedAt;
    this.#attendedAt = attendedAt;
    this.#isRunning = isRunning(cup);
  }

  /** Hands the room to a new cup. `before` is the game that the room gets back afterwards. */
  static begin(
    room: OpenRoom,
    member: Member,
    { minutes, games }: MessageOf<"cup">,
    { preset, settings }: Cup["before"],
  ): void {
    requireHost(room, member, "start a cup");
    if ((minutes === undefined) === (games === undefined))
      throw new Refusal("bad-message", "A cup needs either minutes or games, and not both.");
    const list = games?.map((game) => recipeOf(room, game)) ?? null;
    if (JSON.stringify(list).length > CUP_LIMITS.listCharacters)
      throw new Refusal("not-allowed", msg("That is too many large maps for one cup."));
    for (const recipe of list ?? []) exactSettingsFor(recipe, { people: 1, playMs: null, choices: {} });
    const start = { id: newId(), seed: room.services.newSeed(), list, before: { preset, settings } };
    const cup = newCup({ ...start, leftMs: (minutes ?? 0) * 60_000, rules: RULES_VERSION });
    const now = room.services.wallTime();
    const director = new CupDirector(room, { cup, countedAt: now, attendedAt: now });
    room.handOver(director);
    director.#showCard(cup);
  }

  terms(): Terms {
    return UNRANKED;
  }

  describe(): Pick<RoomInfo, "cup" | "shelved"> {
    const cup = describeCup(this.#cup, this.#breakClock.describe());
    return { cup, shelved: cup.current.shelved ?? null };
  }

  save(): SavedDirector {
    return { cup: this.#cup, countedAt: this.#countedAt, attendedAt: this.#attendedAt };
  }

  handle(room: OpenRoom, member: Member, command: Command): boolean {
    const cup = this.#cup;
    if (command.type === "cup") {
      CupDirector.begin(room, member, command, cup.before);
      return true;
    }
    if (command.type === "vote") {
      if (!cup.options[command.option])
        throw new Refusal("not-allowed", msg("That game is not up for a vote just now."));
      cup.votes[room.people.idOf(member)] = command.option;
      return true;
    }
    if (!changesGame(command) && !["cup-control", "start", "stop"].includes(command.type)) return false;
    // As outside a cup, anyone's `start` is ignored during a match.
    if (command.type === "start" && cup.stage === "playing") return true;
    requireHost(room, member, "run the cup");
    if (command.type === "cup-control" && isLate(command, cup)) return true;
    if (cup.stage === "ceremony") {
      // Whatever the host does next ends the ceremony, and then goes on as in any room.
      this.#clear(cup);
      return command.type === "cup-control";
    }
    if (changesGame(command)) throw new Refusal("not-allowed", msg("The cup picks the games. End it first."));
    this.#control(
      cup,
      command.type === "cup-control" ? command.action : command.type === "stop" ? "end" : "go-on",
    );
    return true;
  }

  matchEnded(result: MatchResult): void {
    if (this.#cup.stage !== "playing" || !result.finished) return;
    this.#finishGame(this.#cup, result);
    // The room is in the middle of a tick, so whatever follows from this waits until that is over.
    this.#room.services.clock.after(0, () => this.#room.update(() => {}));
  }

  expelled(id: string): void {
    if (this.#cup.stage !== "ceremony") putOut(this.#cup, id);
  }

  idReplaced(_: OpenRoom, id: string, lead: string | null): void {
    replaceId(this.#cup, id, lead);
  }

  stepDown(): void {
    if (this.#cup.stage !== "ceremony")
      throw new Refusal("not-allowed", msg("A cup is running already. End it first."));
    this.stop();
  }

  stop(): void {
    this.#breakClock.stop();
  }

  review(): void {
    const cup = this.#cup;
    const isForgotten =
      !this.#isAttended && this.#room.services.wallTime() - this.#attendedAt > CUP_LIMITS.forgottenMs;
    if (isForgotten) this.#end(cup);
    if (cup.stage === "ceremony") {
      if (isForgotten || !hasScores(cup)) this.#clear(cup);
      return;
    }

    const { people, inMatch } = this.#room;
    const { players } = people;
    enter(
      cup,
      players.map(({ id, name, look }) => ({ id, name, ...look })),
    );
    // A game that stopped with no result is played again. The server may have stopped it, so the host says when.
    if (cup.stage === "playing" && !inMatch) {
      cup.paused ||= players.some(({ away }) => !away);
      this.#showCard(cup);
    }
    this.#keepTime(cup);
  }

  #control(cup: Cup, action: CupAction): void {
    if (action === "pause" || action === "resume") cup.paused = action === "pause";
    else if (action === "end") this.#end(cup);
    else if (action === "skip") this.#skip(cup);
    else if (cup.stage !== "playing") {
      cup.paused = false;
      this.#keepTime(cup);
      this.#breakClock.giveUp();
      // Whoever takes an absent finalist's place gets the card's time to see that.
      if (this.#breakClock.waitingFor !== "finalist") this.#goOn(cup);
    }
  }

  /** Counts the time used, and starts or stops the clock between games. */
  #keepTime(cup: Cup): void {
    const now = this.#room.services.wallTime();
    const isAttended = this.#room.players.some(({ away }) => !away);
    if (this.#isRunning) cup.leftMs -= now - this.#countedAt;
    if (this.#isAttended || isAttended) this.#attendedAt = now;
    this.#countedAt = now;
    this.#isAttended = isAttended;
    this.#isRunning = isRunning(cup);
    this.#setBreakClock(cup, !isAttended || cup.paused);
  }

  /** Brings the finalists and the clock between games in line with who is there. */
  #setBreakClock(cup: Cup, isHeld: boolean): void {
    const { players } = this.#room.people;
    const clock = this.#breakClock;
    if (cup.stage === "playing") {
      clock.stop();
      clock.renewWaits(missingFrom(cup, players));
      return;
    }
    if (isHeld) clock.renewWaits();
    if (finalIsNext(cup)) Object.assign(cup, finalistsAmong(cup, players, clock.hasGivenUp("finalist")));
    if (isHeld) clock.stop();
    else clock.run(breakMsOf(cup), missingFrom(cup, players));
  }

  #timeIsUp(): void {
    if (this.#breakClock.waitingFor) this.#breakClock.giveUp();
    else this.#goOn(this.#cup);
  }

  /** Ends the present break. */
  #goOn(cup: Cup): void {
    this.#keepTime(cup);
    this.#breakClock.stop();
    if (cup.stage === "table") {
      turnToCard(cup);
      this.#showCard(cup);
    } else if (finalIsNext(cup) && cup.finalists.length < 2) this.#end(cup);
    else {
      // People may have come or gone while the card showed.
      this.#showCard(cup);
      cup.stage = "playing";
      this.#room.start(finalIsNext(cup) ? { entrants: cup.finalists } : {});
    }
  }

  #showCard(cup: Cup): void {
    cup.stage = "card";
    this.#breakClock.stop();
    this.#room.prepare({ preset: cup.current.preset, settings: this.#settingsOf(cup, cup.current) });
  }

  #settingsOf(cup: Cup, recipe: Recipe): Settings {
    const { players, members, setup } = this.#room;
    const occasion = {
      people: players.length + members.queue.length,
      playMs: playTimeOf(cup),
      choices: setup.choices,
    };
    return (occasion.playMs === null ? exactSettingsFor : settingsFor)(recipe, occasion);
  }

  /** Skips the game that is in play or on the card. At the table, that is the one which the vote has so far. */
  #skip(cup: Cup): void {
    this.#keepTime(cup);
    if (cup.stage === "table") turnToCard(cup);
    this.#showCard(cup);
    this.#finishGame(cup, null);
  }

  #finishGame(cup: Cup, result: MatchResult | null): void {
    finishGame(cup, result, this.#room.people.players);
    if (cup.stage === "ceremony") this.#crown(cup);
  }

  /** Ends the cup as it stands. */
  #end(cup: Cup): void {
    if (cup.stage === "ceremony") return;
    if (this.#room.inMatch) this.#showCard(cup);
    Object.assign(cup, { stage: "ceremony", options: [], finalists: [] });
    this.#crown(cup);
  }

  /** With no game counted there is nobody to crown, and `review` then clears the cup away. */
  #crown(cup: Cup): void {
    this.#breakClock.stop();
    this.#isAttended = this.#isRunning = false;
    cup.paused = false;
    if (!hasScores(cup)) return;
    const { id, played } = cup;
    const { table } = describeCup(cup, this.#breakClock.describe());
    const at = this.#room.services.wallTime();
    this.#attendedAt = at;
    addChampions(this.#room, table, id, at);
    const data = {
      id,
      name: this.#room.setup.name,
      endedAt: at,
      champion: (table[0] as CupRow).id,
      table,
      games: played,
    };
    const cast = [
      ...this.#room.people.playersOf(table.map((row) => row.id)),
      ...asCreators(this.#room.members.creators),
    ];
    this.#room.events.emit("recorded", { feature: "cup", cast, data });
  }

  #clear(cup: Cup): void {
    this.#room.handOver(FREE_PLAY);
    this.#room.prepare(cup.before);
  }
}

/** A cup takes a room over at its host's command, and again when a room that was stored in a cup opens. */
export const CUP_HOOKS: RoomHooks = {
  describe: ({ champions = [] }) => ({ cup: null, champions }),

  idReplaced: replaceChampion,

  opened(room, { director, info }) {
    identifyChampions(room, info.standings);
    if (!director) return;
    const { cup, ...times } = director as SavedDirector;
    const settings = upgradeSettings(cup.before.settings, cup.rules) as Settings;
    const upgraded = { ...cup, before: { ...cup.before, settings }, rules: RULES_VERSION };
    room.handOver(new CupDirector(room, { cup: upgraded, ...times }));
  },

  handle(room, member, command) {
    if (command.type === "vote" || command.type === "cup-control")
      throw new Refusal("not-allowed", msg("No cup is running."));
    if (command.type === "cup") CupDirector.begin(room, member, command, room.setup);
    return command.type === "cup";
  },
};
