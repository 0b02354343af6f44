import { EventEmitter } from "node:events";
import type { MessageOf } from "../../shared/protocol/client-messages.ts";
import { CLOSE_CODES, isTicking, type Phase } from "../../shared/protocol/constants.ts";
import type { Place } from "../../shared/protocol/records.ts";
import type { FeatureInfo, RoomInfo, ServerMessage, Speech } from "../../shared/protocol/server-messages.ts";
import { Refusal } from "../../shared/refusal.ts";
import { RULES_VERSION } from "../../shared/replay/versions.ts";
import { msg } from "../../shared/words.ts";
import { Meter } from "../workload/workload.ts";
import { carryOut, pickerOf, requirePlayer } from "./commands.ts";
import { directorOf, featureInfoOf } from "./directors.ts";
import { History } from "./history.ts";
import type {
  Command,
  Director,
  JoinableRoom,
  OpenRoom,
  RoomEvents,
  RoomServices,
  StorableRoom,
} from "./interfaces.ts";
import type { Checkpoint, CheckpointMark } from "./match/checkpoint.ts";
import { describeLineUp } from "./match/lineup.ts";
import { Match } from "./match/match.ts";
import { type StartOptions, specFor, type Terms } from "./match/spec.ts";
import { MatchRunner } from "./match-runner.ts";
import { AbsenceTimers } from "./members/absence-timers.ts";
import { admit, holderOf } from "./members/admission.ts";
import { expel } from "./members/exits.ts";
import { type Client, disconnect, type Member, tell } from "./members/member.ts";
import { Members } from "./members/members.ts";
import { ReadyCheck } from "./members/ready-check.ts";
import { arrange } from "./members/seating.ts";
import { People, type PlayerChanges } from "./people.ts";
import { RoomInfoPublisher } from "./room-info-publisher.ts";
import { type RoomState, type SavedRoom, type StoredRoom, setupOf } from "./saved.ts";
import { Screening } from "./screening.ts";
import type { GameSetup, Setup } from "./setup.ts";

/** Keeps a room's members, match and timers in step. Every change goes through `update`, which lets the rest follow. */
export class Room implements OpenRoom, JoinableRoom, StorableRoom {
  readonly code: string;
  readonly services: RoomServices;
  readonly takesSpectator: () => boolean;
  readonly events = new EventEmitter<RoomEvents>();
  readonly members: Members;
  readonly history: History;
  readonly people = new People(this);
  readonly readyCheck: ReadyCheck;
  readonly absences: AbsenceTimers;
  readonly publisher: RoomInfoPublisher;
  readonly screening: Screening;
  readonly featureInfo: FeatureInfo;
  readonly meter = new Meter({
    isTicking: () => this.ticking,
    stopMatch: (reason) => this.stopMatch(reason),
  });
  pauseAsked: boolean;
  readonly #runner: MatchRunner;
  #setup: Setup;
  #director: Director;
  /** What the director makes of the setup. */
  #terms: Terms;
  #closed = false;
  #working = false;

  constructor({ room: saved, running }: StoredRoom, services: RoomServices, takesSpectator: () => boolean) {
    const { info } = saved;
    this.code = info.code;
    this.services = services;
    this.takesSpectator = takesSpectator;
    this.pauseAsked = saved.pauseAsked;
    this.#setup = setupOf(saved);
    this.#director = directorOf(services.hooks, this.#setup);
    this.#terms = this.#director.terms(this.#setup);
    this.featureInfo = featureInfoOf(services.hooks, info);
    this.history = new History(info, saved.identities);
    this.members = new Members(saved, info, services.wallTime);
    this.screening = new Screening(this);
    this.publisher = new RoomInfoPublisher(this);
    this.readyCheck = new ReadyCheck(this);
    const wasPresent = ({ id }: Member): boolean => info.players.some((was) => was.id === id && !was.away);
    this.absences = new AbsenceTimers(this, running ? this.players.filter(wasPresent) : []);
    for (const { opened } of services.hooks) opened?.(this, saved);

    const resumed = running && Match.resume(specFor(this.#setup, this.#terms, running.state.seed), running);
    this.#runner = new MatchRunner(this, Math.max(saved.tick, resumed?.tick ?? 0));
    if (resumed) this.#runner.play(resumed);
    this.#settle();
  }

  get setup(): Readonly<Setup> {
    return this.#setup;
  }

  get director(): Director {
    return this.#director;
  }

  get seats(): number {
    return this.#director.seats ?? this.#setup.settings.maxPlayers;
  }

  get players(): Member[] {
    return this.members.players;
  }

  get match(): Match | null {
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
    return this.services.names.showRoom(this.describeAsTyped());
  }

  describeAsTyped(): RoomInfo {
    const { links, features } = this.services;
    const pickerId = pickerOf(this)?.id ?? null;
    // An object that starts with a spread and then gains fields costs V8 4 KB of hidden classes each time.
    return {
      pickerId,
      fastForward: this.#runner.isFastForwarding,
      ...this.#state(),
      ...links(this.code),
      ...this.readyCheck.describe(),
      ...features,
    };
  }

  playerWith(token: string): string | null {
    return holderOf(this, token)?.identity ?? null;
  }

  join(client: Client, request: MessageOf<"join">): Member | null {
    const { hooks, workload } = this.services;
    const hasPass = hooks.map((each) => each.admit?.(this, client, request)).includes(true);
    return this.guard(() => {
      const { attended, settings } = this.#setup;
      const before = this.players;
      const { member, token, seatLost } = admit(this, client, request, hasPass);
      const { id, role, bot } = member;
      this.#runner.memberJoined(member);
      if (!bot && !before.includes(member) && role === "player") this.readyCheck.noteArrival();
      const length = this.match?.roster.lengthOf(id) ?? null;
      tell(member, { type: "welcome", playerId: id, token, role, room: this.describe(), seatLost, length });

      if (request.seen !== undefined) this.#runner.goBack(member, request.seen);

      const overrules = attended && bot && this.members.personHosts;
      const mayStart = !overrules && !this.#director.startsMatches && workload.hasCredit(client.budget);
      if (before.length === 0 && role === "player" && settings.autoStart && mayStart) this.start();
      this.#settle();
      this.#runner.showLatest(client);
      for (const { joined } of hooks) joined?.(this, member, request);
      return member;
    });
  }

  handle(member: Member, command: Command | MessageOf<"turn" | "boost">): void {
    this.guard(() => {
      if (command.type === "turn" || command.type === "boost") {
        requirePlayer(member, command.type);
        this.#runner.steer(member, command);
        return;
      }
      carryOut(this, member, command);
      // Speech changes nothing, and settling would make the next tick seat the players again.
      if (!["chat", "phrase", "emote"].includes(command.type)) this.#settle();
    });
  }

  goBack(member: Member, seen: number): void {
    this.guard(() => this.#runner.goBack(member, seen) && this.#settle());
  }

  disconnect(member: Member, client: Client): void {
    if (member.client === client) this.update(() => disconnect(member));
  }

  configure(setup: Setup): void {
    this.#setup = setup;
    this.#terms = this.#director.terms(setup);
    this.#runner.reviewBadges();
  }

  handOver(director: Director): void {
    this.#director.stepDown?.();
    this.#director = director;
    this.#terms = director.terms(this.#setup);
  }

  prepare({ preset, settings }: GameSetup): void {
    this.configure({ ...this.#setup, preset, settings, firstGame: false });
    arrange(this);
    this.returnToLobby();
  }

  start(options: StartOptions = {}): void {
    if (this.inMatch) return;
    const game = this.#director.nextGame?.(this.#setup);
    if (game) this.configure({ ...this.#setup, ...game });
    const { settings } = this.#setup;
    const { workload, newSeed } = this.services;
    if (this.players.length + settings.bots === 0)
      throw new Refusal("not-allowed", msg("A match needs a player or a computer snake."));
    this.#findPayer();
    const objection = workload.objection(this.meter.payer);
    this.#clearRequests();
    // A timer or a newcomer may have started the match, so there is no one sender to tell.
    if (objection) this.broadcast({ type: "error", ...objection.body });
    else
      this.#runner.play(
        Match.begin(specFor(this.#setup, this.#terms, settings.fruitSeed ?? newSeed(), options)),
      );
  }

  returnToLobby(): void {
    this.#clearRequests();
    this.#runner.returnToLobby();
  }

  stopMatch({ body }: Refusal): void {
    this.update(() => {
      this.returnToLobby();
      this.broadcast({ type: "error", ...body });
    });
  }

  expel(member: Member, reason: Refusal): void {
    this.update(() => expel(this, member, reason));
  }

  speak(speech: Speech): void {
    this.broadcast(this.screening.speech(speech));
    this.events.emit("spoken", speech);
  }

  broadcast(message: ServerMessage): void {
    const json = JSON.stringify(message);
    for (const client of this.members.clients) client.send(json);
  }

  save(): SavedRoom {
    return {
      info: this.#state(),
      rules: RULES_VERSION,
      ...this.members.save(),
      identities: this.history.identities,
      choices: this.#setup.choices,
      tick: this.tick,
      pauseAsked: this.pauseAsked,
      director: this.#director.save?.(),
      kept: Object.assign({}, ...this.services.hooks.map(({ save }) => save?.(this))),
    };
  }

  checkpoint(stored: CheckpointMark | null, withState: boolean): Checkpoint | null {
    return this.match && this.inMatch ? this.match.checkpoint(stored, withState) : null;
  }

  markSaved(id: string, bests: Record<string, Place>, isRepeat: boolean): void {
    this.update(() => this.history.markSaved(id, bests, isRepeat));
  }

  follow(changes: PlayerChanges): void {
    if (this.people.areAmong(changes)) this.update(() => this.people.follow(changes));
  }

  freeSeats(): void {
    this.update(() => this.members.removeAll());
  }

  close(code: number, reason: string): void {
    if (this.#closed) return;
    this.#closed = true;
    for (const part of [this.#runner, this.absences, this.publisher, this.readyCheck, this.#director])
      part.stop?.();
    this.services.workload.forget(this.meter);
    for (const client of this.members.clients) client.close(code, reason);
    this.events.emit("closed");
  }

  update(change: () => void): void {
    this.guard(() => {
      change();
      this.#settle();
    });
  }

  /** Runs and measures any work for this room. A refusal is the caller's to report; any other exception ends this room alone. */
  guard<T>(work: () => T): T | null {
    if (this.#closed) return null;
    if (this.#working) return work();
    this.#working = true;
    try {
      return this.services.workload.chargeRoom(this.meter, work);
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
    const details = {
      err,
      room,
      settings: setup.settings,
      seed: match?.spec.seed,
      inputs: match?.steering.inputs.list(),
    };
    this.services.log.error(details, "room failed");
    this.broadcast({
      type: "error",
      code: "room-failed",
      message: msg("This room hit a fault and has closed."),
    });
    // Saved without its match and members, so that its link does not reopen the same fault.
    this.#runner.discard();
    this.close(CLOSE_CODES.roomFailed, "room failed");
    this.members.removeAll();
  }

  /** Brings the seats, the timers and the match in line with whatever has just changed, and tells everyone. */
  #settle(): void {
    arrange(this);
    this.people.review();
    if (this.members.lockHasLapsed()) this.#setup = { ...this.#setup, locked: false };
    this.#findPayer();
    this.#runner.membersChanged();
    if (!this.members.onlyPlayer) this.pauseAsked = false;
    this.absences.review();
    if (this.match && this.members.all.length === 0) this.returnToLobby();
    this.#director.review?.(this);
    if (!this.inMatch && !this.#director.startsMatches && this.readyCheck.review()) this.start();
    this.#runner.resumeIfDue();
    for (const { review } of this.services.hooks) review?.(this);
    this.screening.tellOfHiddenNames();
    this.publisher.soon();
  }

  /** The host's address pays for the room. With no host present, the last one goes on paying. */
  #findPayer(): void {
    const { host, clients } = this.members;
    this.meter.payer = host?.client?.budget ?? this.meter.payer ?? clients[0]?.budget ?? null;
  }

  /** Being ready or asking for a pause holds for one match only. */
  #clearRequests(): void {
    for (const member of this.members.all) member.ready = false;
    this.readyCheck.stop();
    this.pauseAsked = false;
  }

  #state(): RoomState & FeatureInfo {
    const { choices: _, ...setup } = this.#setup;
    return {
      code: this.code,
      ...setup,
      ranked: this.#terms.ranked,
      pausesAllowed: this.#terms.pausesAllowed,
      phase: this.phase,
      ...this.members.describe(),
      lineUp: describeLineUp(setup.settings, this.players),
      pauses: this.match?.pauses ?? 0,
      assisted: this.match?.assisted ?? [],
      ...this.history.describe(),
      ...this.featureInfo,
      ...this.#director.describe?.(),
    };
  }
}
