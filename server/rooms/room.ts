import { EventEmitter } from "node:events";
import type { MessageOf } from "../../shared/protocol/client-messages.ts";
import { CLOSE_CODES, type Hat, isTicking, type Phase } from "../../shared/protocol/constants.ts";
import type { Place } from "../../shared/protocol/records.ts";
import type { RoomInfo, ServerMessage } from "../../shared/protocol/server-messages.ts";
import { Refusal } from "../../shared/refusal.ts";
import { RULES_VERSION } from "../../shared/replay/versions.ts";
import { msg } from "../../shared/words.ts";
import { Meter } from "../workload/workload.ts";
import {
  type Command,
  type CommandTarget,
  dismiss,
  pickerOf,
  requireHost,
  requirePlayer,
  requireSameGame,
  runCommand,
  speak,
} from "./commands.ts";
import { History } from "./history.ts";
import type {
  DirectedRoom,
  Director,
  ModeratedRoom,
  RoomEvents,
  RoomServices,
  StorableRoom,
} from "./interfaces.ts";
import type { Checkpoint, CheckpointMark } from "./match/checkpoint.ts";
import { describeLineUp } from "./match/lineup.ts";
import { Match } from "./match/match.ts";
import { type MatchResult, type MatchSpec, specFor } from "./match/spec.ts";
import { MatchRunner } from "./match-runner.ts";
import { AbsenceTimers } from "./members/absence-timers.ts";
import { IdleWatch } from "./members/idle-watch.ts";
import { type Client, type Member, tell } from "./members/member.ts";
import { Members } from "./members/members.ts";
import { ReadyCheck } from "./members/ready-check.ts";
import { RoomInfoPublisher } from "./room-info-publisher.ts";
import type { RoomState, SavedRoom, StoredRoom } from "./saved.ts";
import { Screening } from "./screening.ts";
import type { Setup } from "./setup.ts";

/** Keeps a room's members, match and timers in step. Every change goes through `#update`, which lets the rest follow. */
export class Room implements ModeratedRoom, StorableRoom {
  readonly code: string;
  readonly events = new EventEmitter<RoomEvents>();
  readonly #services: RoomServices;
  readonly #members: Members;
  readonly #runner: MatchRunner;
  readonly #history: History;
  readonly #readyCheck: ReadyCheck;
  readonly #absences: AbsenceTimers;
  readonly #idleWatch = new IdleWatch();
  readonly #publisher: RoomInfoPublisher;
  readonly #screening: Screening;
  readonly #director: Director;
  readonly meter = new Meter({
    isTicking: () => this.ticking,
    stopMatch: (reason) => this.stopMatch(reason),
  });
  #setup: Setup;
  /** Whether the room's only player has asked for a pause. */
  #pauseAsked: boolean;
  #closed = false;
  #working = false;

  constructor({ room, running }: StoredRoom, services: RoomServices, takesSpectator: () => boolean) {
    const { clock } = services;
    const { code, name, listed, wasListed, locked, attended, preset, settings, challenge } = room.info;
    const update = (change: () => void): void => this.#update(change);
    this.code = code;
    this.#services = services;
    this.#setup = {
      name,
      listed,
      wasListed,
      locked,
      attended,
      preset,
      settings,
      challenge,
      choices: room.choices,
    };
    this.#pauseAsked = room.pauseAsked;
    this.#screening = new Screening(services.names, () => this.#setup.wasListed);
    this.#history = new History(room.info, room.identities);
    this.#members = new Members(room, room.info, {
      settings: () => (challenge ? { ...this.#setup.settings, maxPlayers: 1 } : this.#setup.settings),
      botLooks: () => this.#runner.match?.botLooks ?? [],
      idsInStandings: (identity) => this.#history.idsOf(identity),
      takesSpectator,
      names: services.names,
      expelled: (id) => this.events.emit("expelled", id),
      wallTime: services.wallTime,
    });
    this.#publisher = new RoomInfoPublisher(clock, {
      describe: () => this.describe(),
      clients: () => this.members.flatMap(({ client }) => client ?? []),
      changed: () => this.events.emit("changed"),
      update,
    });
    this.#readyCheck = new ReadyCheck(clock, this.#members, () => update(() => this.#start()));
    const wasPresent = ({ id }: Member): boolean =>
      room.info.players.some((was) => was.id === id && !was.away);
    const awaited = running ? this.players.filter(wasPresent) : [];
    this.#absences = new AbsenceTimers(clock, this.#members, awaited, {
      update,
      isSoloMatch: () => this.#isSoloMatch,
      sleep: () => this.#sleep(),
    });

    this.#director = services.direct(this.#directedRoom(), room);

    const resumed = running && Match.resume(this.#specFor(running.state.seed), running);
    this.#runner = new MatchRunner(services, this.#members, Math.max(room.tick, resumed?.tick ?? 0), {
      meter: this.meter,
      settings: () => this.#setup.settings,
      showBadges: (badges) => this.#screening.badges(badges),
      shouldPause: () => this.#shouldPause(),
      guard: (tick) => this.#guard(tick),
      matchEnded: (result) => this.#record(result),
      // A client needs the room's settings before it can draw the snapshot.
      phaseChanged: () => this.#publisher.now(),
      played: (match) => this.#checkForIdlers(match),
    });
    if (resumed) this.#runner.play(resumed);
    this.#settle();
  }

  get setup(): Readonly<Setup> {
    return this.#setup;
  }

  get members(): readonly Member[] {
    return this.#members.all;
  }

  get players(): Member[] {
    return this.#members.players;
  }

  /** The running or just finished match, to look at. */
  get match(): Pick<Match, "id" | "replayTick" | "spec" | "game" | "inputs" | "lastStampOf"> | null {
    return this.#runner.match;
  }

  get tick(): number {
    return this.#runner.tick;
  }

  get phase(): Phase {
    return this.#runner.phase;
  }

  get inMatch(): boolean {
    return this.#runner.inMatch;
  }

  get ticking(): boolean {
    return isTicking(this.phase);
  }

  get load(): number {
    return this.meter.load;
  }

  describe(): RoomInfo {
    return this.#services.names.showRoom(this.describeAsTyped());
  }

  describeAsTyped(): RoomInfo {
    const { links, features } = this.#services;
    const pickerId = pickerOf({ members: this.#members, setup: this.#setup })?.id ?? null;
    // An object that starts with a spread and then gains fields costs V8 4 KB of hidden classes each time.
    return { pickerId, ...this.#state(), ...links(this.code), ...this.#readyCheck.describe(), ...features };
  }

  join(client: Client, request: MessageOf<"join">, hasPass = false): Member | null {
    return this.#guard(() => {
      const { locked, attended, settings } = this.#setup;
      const { match } = this.#runner;
      const before = this.players;
      const { member, token, seatLost } = this.#members.admit(client, request, { locked, hasPass });
      const { id, role, bot } = member;
      this.#idleWatch.reset(member);
      match?.forgetTurns(id);
      if (!bot && !before.includes(member) && role === "player") this.#readyCheck.noteArrival();
      const length = match?.lengthOf(id) ?? null;
      tell(member, { type: "welcome", playerId: id, token, role, room: this.describe(), seatLost, length });

      const overrules = attended && bot && this.#members.personHosts;
      const mayStart =
        !overrules && !this.#director.isInCharge && this.#services.workload.hasCredit(client.budget);
      if (before.length === 0 && role === "player" && settings.autoStart && mayStart) this.#start();
      this.#settle();
      this.#runner.showLatest(client);
      return member;
    });
  }

  handle(member: Member, command: Command): void {
    if (command.type === "turn") {
      requirePlayer(member, "turn");
      this.#idleWatch.reset(member);
      this.#guard(() => this.#runner.match?.turn(member.id, command.direction, command.tick));
    } else if (command.type === "boost") {
      requirePlayer(member, "boost");
      this.#guard(() => this.#runner.match?.boost(member.id, command.on, command.tick));
    } else if (command.type === "chat" || command.type === "emote" || command.type === "phrase") {
      const speech = speak(this.#commandTarget(), member, command);
      this.broadcast(this.#screening.speech(speech));
      this.events.emit("spoken", speech);
    } else {
      this.#update(() => {
        if (this.#setup.challenge) requireSameGame(command);
        if (!this.#director.handle(member, command)) runCommand(this.#commandTarget(), member, command);
      });
    }
  }

  giveHat(member: Member, hat: Hat): void {
    this.#update(() => this.#members.giveHat(member, hat));
  }

  disconnect(member: Member, client: Client): void {
    if (member.client === client) this.#update(() => this.#members.disconnect(member));
  }

  save(): SavedRoom {
    return {
      info: this.#state(),
      rules: RULES_VERSION,
      ...this.#members.save(),
      identities: this.#history.identities,
      choices: this.#setup.choices,
      tick: this.tick,
      pauseAsked: this.#pauseAsked,
      director: this.#director.save(),
    };
  }

  checkpoint(stored: CheckpointMark | null, withState: boolean): Checkpoint | null {
    const { match, inMatch } = this.#runner;
    return match && inMatch ? match.checkpoint(stored, withState) : null;
  }

  markSaved(id: string, bests: Record<string, Place>, isRepeat: boolean): void {
    this.#update(() => this.#history.markSaved(id, bests, isRepeat));
  }

  broadcast(message: ServerMessage): void {
    const json = JSON.stringify(message);
    for (const { client } of this.members) client?.send(json);
  }

  expel(member: Member, reason: Refusal): void {
    this.#update(() => dismiss(this.#members, member, reason));
  }

  stopMatch({ body }: Refusal): void {
    this.#update(() => {
      this.#returnToLobby();
      this.broadcast({ type: "error", ...body });
    });
  }

  freeSeats(): void {
    this.#update(() => {
      for (const member of this.members) this.#members.remove(member, "timed-out");
    });
  }

  close(code: number, reason: string): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#runner.stop();
    this.#absences.stop();
    this.#publisher.stop();
    this.#readyCheck.reset();
    this.#services.workload.forget(this.meter);
    for (const { client } of this.members) client?.close(code, reason);
    this.events.emit("closed");
  }

  /** Runs and measures any work for this room. A refusal is the caller's to report; any other exception ends this room alone. */
  #guard<T>(work: () => T): T | null {
    if (this.#closed) return null;
    if (this.#working) return work();
    this.#working = true;
    try {
      return this.#services.workload.chargeRoom(this.meter, work);
    } catch (error) {
      if (error instanceof Refusal) throw error;
      this.#fail(error);
      return null;
    } finally {
      this.#working = false;
    }
  }

  #fail(err: unknown): void {
    const { code: room, setup, match } = this;
    const details = { err, room, settings: setup.settings, seed: match?.spec.seed, inputs: match?.inputs };
    this.#services.log.error(details, "room failed");
    this.broadcast({
      type: "error",
      code: "room-failed",
      message: msg("This room hit a fault and has closed."),
    });
    // Saved without its match and members, so that its link does not reopen the same fault.
    this.#runner.discard();
    this.close(CLOSE_CODES.roomFailed, "room failed");
    for (const member of this.members) this.#members.remove(member, "timed-out");
  }

  #update(change: () => void): void {
    this.#guard(() => {
      change();
      this.#settle();
    });
  }

  /** Brings the seats, the timers and the match in line with whatever has just changed, and tells everyone. */
  #settle(): void {
    this.#members.arrange();
    this.#findPayer();
    this.#runner.membersChanged();
    for (const member of this.members) if (member.role === "spectator") this.#idleWatch.reset(member);
    if (!this.#members.onlyPlayer) this.#pauseAsked = false;
    this.#absences.review(this.#setup.listed);
    if (this.#runner.match && this.members.length === 0) this.#returnToLobby();
    this.#director.review();
    const situation = { attended: this.#setup.attended, isRematch: this.phase === "results" };
    if (!this.inMatch && !this.#director.isInCharge && this.#readyCheck.review(situation)) this.#start();
    this.#runner.resumeIfDue();
    this.#screening.tellBearers(this.members);
    this.#publisher.soon();
  }

  /** The host's address pays for the room. With no host present, the last one goes on paying. */
  #findPayer(): void {
    const { host, all } = this.#members;
    const anyone = all.find(({ client }) => client);
    this.meter.payer = host?.client?.budget ?? this.meter.payer ?? anyone?.client?.budget ?? null;
  }

  #commandTarget(): CommandTarget {
    return {
      members: this.#members,
      setup: this.#setup,
      inMatch: this.inMatch,
      features: this.#services.features,
      now: this.#services.clock.now(),
      start: () => this.#start(),
      retry: () => {
        this.#returnToLobby();
        this.#start({ isRetry: true });
      },
      holdStart: (by, on) => this.#readyCheck.hold(by, on),
      returnToLobby: () => this.#returnToLobby(),
      clearStandings: () => this.#history.clearStandings(),
      configure: (setup) => {
        this.#setup = this.#services.names.limitSetup(setup, this.#setup);
        this.#runner.reviewBadges();
      },
      askForPause: (paused) => {
        this.#pauseAsked = paused;
      },
    };
  }

  #directedRoom(): DirectedRoom {
    const room = this;
    return {
      events: this.events,
      get setup() {
        return room.#setup;
      },
      get players() {
        return room.players;
      },
      get queue() {
        return room.#members.queue;
      },
      get inMatch() {
        return room.inMatch;
      },
      requireHost: (member, action) =>
        requireHost({ members: this.#members, setup: this.#setup }, member, action),
      update: (change) => this.#update(change),
      start: (entrants) => this.#start({ entrants }),
      prepare: (game) => {
        this.#setup = { ...this.#setup, ...game };
        this.#members.arrange();
        this.#returnToLobby();
      },
    };
  }

  #start(options: Pick<MatchSpec, "entrants" | "isRetry"> = {}): void {
    if (this.inMatch) return;
    this.#setup = { ...this.#setup, ...this.#director.nextGame?.() };
    const { settings } = this.#setup;
    const { workload, newSeed } = this.#services;
    if (this.players.length + settings.bots === 0)
      throw new Refusal("not-allowed", msg("A match needs a player or a computer snake."));
    this.#findPayer();
    const objection = workload.objection(this.meter.payer);
    this.#clearRequests();
    // A timer or a newcomer may have started the match, so there is no one sender to tell.
    if (objection) this.broadcast({ type: "error", ...objection.body });
    else this.#runner.play(Match.begin({ ...this.#specFor(settings.fruitSeed ?? newSeed()), ...options }));
  }

  #specFor(seed: number): MatchSpec {
    const spec = specFor(this.#setup, seed);
    return this.#director.isInCharge ? { ...spec, board: null } : spec;
  }

  #returnToLobby(): void {
    this.#clearRequests();
    this.#runner.returnToLobby();
  }

  /** Being ready or asking for a pause holds for one match only. */
  #clearRequests(): void {
    this.#members.clearReady();
    this.#readyCheck.reset();
    this.#pauseAsked = false;
  }

  #record(result: MatchResult): void {
    this.#history.add(result);
    const losers = result.finishers.filter(({ won }) => !won).sort((a, b) => a.place - b.place);
    if (result.finished) this.#members.rotate(losers.map(({ id }) => id).reverse());
    this.events.emit("matchEnded", result);
  }

  get #isSoloMatch(): boolean {
    return this.inMatch && this.#members.onlyPlayer?.bot === false && this.#runner.match?.company === "alone";
  }

  /** A solo match is stored as it stands, and goes on if its player is back before the checkpoint is stale. */
  #sleep(): void {
    if (!this.#isSoloMatch) this.freeSeats();
    this.close(CLOSE_CODES.roomMoved, "room closed");
  }

  #shouldPause(): boolean {
    if (!this.#members.anyoneConnected || this.#absences.regrouping) return true;
    const alone = this.#members.onlyPlayer;
    return alone !== null && (this.#pauseAsked || alone.away);
  }

  #checkForIdlers({ playerSnakes, game }: Match): void {
    const idlers = this.#idleWatch.count(playerSnakes, game.tickMs, this.members.length === 1);
    for (const { player, benchedInMs } of idlers) {
      const member = this.members.find(({ id }) => id === player.id) as Member;
      if (benchedInMs > 0) tell(member, { type: "idle", benchedInMs });
      else this.#update(() => this.#members.bench(member, false));
    }
  }

  #state(): RoomState {
    const { choices: _, ...setup } = this.#setup;
    return {
      code: this.code,
      ...setup,
      phase: this.phase,
      players: this.#members.describe("player"),
      spectators: this.#members.describe("spectator"),
      queue: this.#members.queue.map(({ id }) => id),
      kicked: this.#members.kicked,
      lineUp: describeLineUp(setup.settings, this.players),
      pauses: this.#runner.match?.pauses ?? 0,
      ...this.#history.describe(),
      ...this.#director.describe(),
    };
  }
}
