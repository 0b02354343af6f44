import { type Champion, type CupAction, type CupRow, leadersIn } from "../../../shared/features/cup/cup.ts";
import type { MessageOf } from "../../../shared/protocol/client-messages.ts";
import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { RULES_VERSION, upgradeSettings } from "../../../shared/replay/versions.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { msg } from "../../../shared/words.ts";
import { newId } from "../../lib/secrets.ts";
import { LIMITS } from "../../limits.ts";
import { type Command, changesGame } from "../../rooms/commands.ts";
import type { DirectedRoom, Director, RoomServices } from "../../rooms/interfaces.ts";
import type { MatchResult } from "../../rooms/match/spec.ts";
import type { Member } from "../../rooms/members/member.ts";
import type { SavedRoom } from "../../rooms/saved.ts";
import { finalistsAmong, missingFrom } from "./absences.ts";
import { BreakClock } from "./break-clock.ts";
import { plainRecipe, type Recipe } from "./catalogue.ts";
import {
  breakMsOf,
  type Cup,
  describeCup,
  enter,
  finalIsNext,
  finishGame,
  hasScores,
  newCup,
  playTimeOf,
  putOut,
  stepOf,
  turnToCard,
} from "./cup.ts";
import { exactSettingsFor, settingsFor } from "./programme.ts";

type Services = Pick<RoomServices, "clock" | "wallTime" | "newSeed">;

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

/** The latest champions, as many as a room keeps. Those who shared a cup stay or go together. */
function latestOf(champions: Champion[]): Champion[] {
  const firstToGo = champions
    .slice(LIMITS.championsPerRoom)
    .find(({ cupId }) => cupId !== champions[0]?.cupId);
  return firstToGo
    ? champions.slice(
        0,
        champions.findIndex(({ cupId }) => cupId === firstToGo.cupId),
      )
    : champions;
}

/** Runs a room's cup: it listens for each match to end, keeps the clock between games, and starts the next. */
export class CupDirector implements Director {
  readonly #room: DirectedRoom;
  readonly #services: Services;
  readonly #breakClock: BreakClock;
  #cup: Cup | null = null;
  #champions: Champion[];
  #countedAt = 0;
  #attendedAt = 0;
  /** Whether the time since `countedAt` is the cup's, as all is but a pause. */
  #isRunning = false;
  /** Whether any player was present at `countedAt`. */
  #isAttended = false;

  constructor(room: DirectedRoom, saved: SavedRoom, services: Services) {
    this.#room = room;
    this.#services = services;
    this.#breakClock = new BreakClock(services.clock, () => room.update(() => this.#timeIsUp()));
    this.#champions = saved.info.champions;
    if (saved.director) {
      const { cup, countedAt, attendedAt } = saved.director as SavedDirector;
      const settings = upgradeSettings(cup.before.settings, cup.rules) as Settings;
      this.#cup = { ...cup, before: { ...cup.before, settings }, rules: RULES_VERSION };
      this.#countedAt = countedAt;
      this.#attendedAt = attendedAt;
      this.#isRunning = isRunning(cup);
    }
    room.events.on("matchEnded", (result) => this.#matchEnded(result));
    room.events.on("expelled", (id) => {
      if (this.#cup && this.#cup.stage !== "ceremony") putOut(this.#cup, id);
    });
    room.events.on("closed", () => this.#breakClock.stop());
  }

  get isInCharge(): boolean {
    return this.#cup !== null;
  }

  describe(): Pick<RoomInfo, "cup" | "champions"> {
    return {
      cup: this.#cup && describeCup(this.#cup, this.#breakClock.describe()),
      champions: this.#champions,
    };
  }

  save(): SavedDirector | undefined {
    return this.#cup
      ? { cup: this.#cup, countedAt: this.#countedAt, attendedAt: this.#attendedAt }
      : undefined;
  }

  handle(member: Member, command: Command): boolean {
    const cup = this.#cup;
    if (command.type === "cup") {
      this.#room.requireHost(member, "start a cup");
      this.#begin(command);
      return true;
    }
    if (!cup || !(changesGame(command) || ["vote", "cup-control", "start", "stop"].includes(command.type)))
      return false;
    if (command.type === "vote") {
      if (!cup.options[command.option])
        throw new Refusal("not-allowed", msg("That game is not up for a vote just now."));
      cup.votes[member.id] = command.option;
      return true;
    }
    // As outside a cup, anyone's `start` is ignored during a match.
    if (command.type === "start" && cup.stage === "playing") return true;
    this.#room.requireHost(member, "run the cup");
    if (command.type === "cup-control" && isLate(command, cup)) return true;
    if (cup.stage === "ceremony") {
      // Whatever the host does next clears the stage, and then goes on as in any room.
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

  review(): void {
    const cup = this.#cup;
    if (!cup) return;
    const isForgotten =
      !this.#isAttended && this.#services.wallTime() - this.#attendedAt > LIMITS.forgottenCupMs;
    if (isForgotten) this.#end(cup);
    if (cup.stage === "ceremony") {
      if (isForgotten || !hasScores(cup)) this.#clear(cup);
      return;
    }

    const { players, inMatch } = this.#room;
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

  #begin({ minutes, games }: MessageOf<"cup">): void {
    if ((minutes === undefined) === (games === undefined))
      throw new Refusal("bad-message", "A cup needs either minutes or games, and not both.");
    if (this.#cup && this.#cup.stage !== "ceremony")
      throw new Refusal("not-allowed", msg("A cup is running already. End it first."));
    const list = games?.map(({ preset, settings }) => plainRecipe(preset, settings)) ?? null;
    for (const recipe of list ?? []) exactSettingsFor(recipe, { people: 1, playMs: null, choices: {} });
    const { preset, settings } = this.#cup?.before ?? this.#room.setup;
    const start = { id: newId(), seed: this.#services.newSeed(), list, before: { preset, settings } };
    const cup = newCup({ ...start, leftMs: (minutes ?? 0) * 60_000, rules: RULES_VERSION });
    this.#cup = cup;
    this.#breakClock.renewWaits();
    this.#countedAt = this.#attendedAt = this.#services.wallTime();
    this.#showCard(cup);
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
    const now = this.#services.wallTime();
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
    const { players } = this.#room;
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
    else if (this.#cup) this.#goOn(this.#cup);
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
      this.#room.start(finalIsNext(cup) ? cup.finalists : undefined);
    }
  }

  #showCard(cup: Cup): void {
    cup.stage = "card";
    this.#breakClock.stop();
    this.#room.prepare({ preset: cup.current.preset, settings: this.#settingsOf(cup, cup.current) });
  }

  #settingsOf(cup: Cup, recipe: Recipe): Settings {
    const { players, queue, setup } = this.#room;
    const occasion = {
      people: players.length + queue.length,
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

  #matchEnded(result: MatchResult): void {
    const cup = this.#cup;
    if (cup?.stage !== "playing" || !result.finished) return;
    this.#finishGame(cup, result);
    // The room is in the middle of a tick, so whatever follows from this waits until that is over.
    this.#services.clock.after(0, () => this.#room.update(() => {}));
  }

  #finishGame(cup: Cup, result: MatchResult | null): void {
    finishGame(cup, result, this.#room.players);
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
    const at = this.#services.wallTime();
    this.#attendedAt = at;
    const winners = leadersIn(table).map(({ name, colour, pattern }) => ({
      name,
      colour,
      pattern,
      cupId: id,
      at,
    }));
    this.#champions = latestOf([...winners, ...this.#champions]);
    const data = {
      id,
      name: this.#room.setup.name,
      endedAt: at,
      champion: (table[0] as CupRow).id,
      table,
      games: played,
    };
    this.#room.events.emit("recorded", { feature: "cup", data });
  }

  #clear(cup: Cup): void {
    this.#breakClock.stop();
    this.#cup = null;
    this.#room.prepare(cup.before);
  }
}
