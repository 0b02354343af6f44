import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Clock } from "../../../shared/clock.ts";
import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { RefusalBody } from "../../../shared/refusal.ts";
import type { Direction } from "../../../shared/rules/geometry.ts";
import { msg } from "../../../shared/words.ts";
import type { Picture } from "../../board/painter.ts";
import { type Crash, CrashRecorder } from "../../features/coach/recorder.ts";
import type { Device } from "../../platform/device.ts";
import type { Network } from "../../session/link.ts";
import { type Identity, Session, type SessionEvent } from "../../session/session.ts";
import type { View } from "../../session/view.ts";
import { t, tError } from "../../words/t.ts";
import { leadersOf } from "../cup-leaders.ts";
import { HighlightLoader } from "../highlight/highlight-loader.ts";
import { describeRestart } from "../wording/room.ts";
import { buzzFor } from "./buzz.ts";
import { ChatLog, type OwnLine } from "./chat-log.ts";
import { Commentary } from "./commentary.ts";
import { standingsOf } from "./figures.ts";
import { LONG_NOTICE_MS, Notices } from "./notices.ts";

/** `party` is the big screen of a party, and `controller` a phone that steers a snake on it. */
export type ScreenMode = "normal" | "party" | "controller";

interface LocalPlayersOptions {
  mode: ScreenMode;
  /** Who joins, at least one. */
  seats: Identity[];
  /** This browser's secrets. Each player is given the first that no other player here has. */
  secrets: readonly string[];
  mutedIds?: readonly string[];
  network: Network;
  clock: Clock;
  /** Without one there are no awards, no highlight and no buzzing. */
  device?: Device;
  /** Keeps what a reload needs to get the seats back. It is given `null` once they are gone. */
  saveSeats(seats: Identity[] | null): void;
  saveMutes(ids: string[]): void;
}

const CHAT_UNSENT = msg(
  "The connection is down, so your message is waiting in the chat for you to send again.",
);
const SEAT_LOST = msg(
  "You were away for too long, so your snake left the game. The points that you had still count.",
);
const REPORT_SENT = msg("Thank you. Your report has gone to whoever runs this server.");
/** The errors that come unasked, and so need longer to be noticed. */
const UNASKED_ERRORS = ["too-much-work", "server-full", "name-hidden"];
/** The errors that come just before the room closes the socket for good. */
const FINAL_ERRORS = ["room-locked", "room-full", "room-closed", "kicked", "banned"];

/**
 * Everyone at this screen in one room, with a session each. Screens never see this class: they read the signals
 * of `state.ts` and call the functions of `actions.ts`, which are both built on it.
 */
export class LocalPlayers {
  readonly mode: ScreenMode;
  readonly commentary = new Commentary();
  readonly chat: ChatLog;
  readonly notices: Notices;
  readonly highlights: HighlightLoader;
  /** Sessions are plain objects. This goes up whenever one may have changed, so that signals can follow them. */
  readonly revision = signal(0);
  readonly room = signal<RoomInfo | null>(null);
  readonly #finalError = signal<RefusalBody | null>(null);
  /** Why the room ended the visit, in the server's words. */
  readonly endReason: ReadonlySignal<string | null> = computed(
    () => this.#finalError.value && tError(this.#finalError.value),
  );
  /** The snake that a spectator follows. */
  readonly followedId = signal<string | null>(null);
  readonly #options: LocalPlayersOptions;
  readonly #identities = new Map<Session, Identity>();
  /** The recorder of the player whose snake died last. */
  #lastCrashed: CrashRecorder | null = null;
  #previousSnapshot: Snapshot | undefined;
  /** The latest picture of the highlight. It is handed out again for as long as nothing in it changes. */
  #highlightPicture: Picture | null = null;
  #hidden = false;
  /** Whether anyone here had a seat when the tab was hidden. */
  #hidWithSeat = false;
  #seatsAreHeld = false;

  constructor(options: LocalPlayersOptions) {
    this.#options = options;
    this.mode = options.mode;
    this.chat = new ChatLog(options.mutedIds);
    this.notices = new Notices(options.clock);
    this.highlights = new HighlightLoader(options.clock, options.device?.fetchReplay);
    for (const identity of options.seats) this.add(identity);
  }

  get sessions(): Session[] {
    return [...this.#identities.keys()];
  }

  /** The first player's session. It sends whatever concerns the whole screen, such as chat. */
  get main(): Session {
    return this.sessions[0] as Session;
  }

  /** The sessions that have a seat. The rest watch. */
  get playing(): Session[] {
    return this.sessions.filter(({ isPlayer }) => isPlayer);
  }

  /** The session that the room takes a host's commands from, if it is at this screen. */
  get host(): Session | undefined {
    return this.sessions.find(({ member }) => member?.host);
  }

  get isReady(): boolean {
    return this.playing.length > 0 && this.playing.every(({ member }) => member?.ready);
  }

  /** The sessions that watch, and have not asked for a seat. A party's big screen never takes one. */
  get onlookers(): Session[] {
    return this.sessions.filter(
      ({ isPlayer, member }) => this.mode !== "party" && member && !isPlayer && !member.waiting,
    );
  }

  get ownIds(): string[] {
    return this.sessions.flatMap(({ playerId }) => playerId ?? []);
  }

  /** The id of the snake that the page calls "you". With several players here it is `null`, and names are used. */
  get you(): string | null {
    return this.sessions.length === 1 ? this.main.playerId : null;
  }

  /** Whether nobody at this screen has a snake that is alive or coming back. */
  get isWatching(): boolean {
    return this.sessions.every(({ snake }) => !snake || snake.lives === 0);
  }

  get hasStake(): boolean {
    return this.sessions.some(({ inMatch, isPlayer, hasEnded }) => inMatch && isPlayer && !hasEnded);
  }

  /** The latest death at this screen in this match. */
  get crash(): Crash | null {
    return this.#lastCrashed?.crash ?? null;
  }

  /** Joins the room as one more player. */
  add(newcomer: Identity): void {
    const { network, clock, secrets } = this.#options;
    const taken = [...this.#identities.values()].map(({ secret }) => secret);
    const identity = { secret: secrets.find((secret) => !taken.includes(secret)), ...newcomer };
    const recorder = new CrashRecorder();
    const session: Session = new Session({
      network,
      clock,
      random: Math.random,
      identity: { ...identity, screen: this.mode === "party", controller: this.mode === "controller" },
      predict: this.mode !== "controller",
      onEvent: (event) => batch(() => this.#handle(session, recorder, event)),
    });
    session.setHidden(this.#hidden);
    this.#identities.set(session, identity);
    this.#markChanged();
  }

  /** Steers one seat's snake, or for a spectator steps through the standings. Returns whether it had a use. */
  readonly steer = (seat: number, direction: Direction): boolean => {
    const session = this.sessions[seat];
    // Someone who has just crashed is still pressing keys, which must not scroll the results.
    if (!session?.inMatch) return session?.room?.phase === "results";
    if (!session.isPlayer) this.#followNeighbour(direction);
    else if (session.steer(direction)) {
      this.notices.dropBrief();
      this.notices.dropWarning(session.playerId);
    }
    return true;
  };

  /** Sends a line of chat. Returns `false` if the connection is down, and the line then waits among the unsent. */
  say(line: OwnLine): boolean {
    const isOnline = this.main.status === "online";
    this.chat.noteSent(line);
    if (isOnline) this.main.send({ type: "chat", text: line.text });
    else this.#keepUnsentChat();
    return isOnline;
  }

  /** While the tab is hidden, the server has computer snakes stand in for its players. */
  setHidden(hidden: boolean): void {
    this.#hidden = hidden;
    const hasSeat = this.playing.length > 0;
    if (!hidden && this.#hidWithSeat && !hasSeat) this.notices.show(t(SEAT_LOST), LONG_NOTICE_MS);
    this.#hidWithSeat = hidden && hasSeat;
    for (const session of this.sessions) session.setHidden(hidden);
  }

  leave(): void {
    for (const session of this.sessions.reverse()) session.leave();
  }

  /** Leaves, unless that would cost a snake: one slip onto Back must not. Then the room holds the seats. */
  close(): void {
    this.highlights.follow(null);
    this.#seatsAreHeld = this.hasStake;
    if (this.#seatsAreHeld) for (const session of this.sessions) session.drop();
    else if (!this.main.hasEnded) this.leave();
  }

  toggleMute(id: string): void {
    this.chat.toggleMute(id);
    this.#options.saveMutes([...this.chat.mutedIds.value]);
  }

  /** What the board shows at this instant. The canvas asks on every frame, so no signal is involved. */
  picture(): Picture | null {
    const [main, ...others] = this.sessions as [Session, ...Session[]];
    const followedId = this.followedId.peek();
    const ids = this.isWatching && followedId ? [followedId] : this.ownIds;
    return this.#pictureOfHighlight() ?? this.#pictureOf(main.view(others), ids);
  }

  /** The match's best seconds, while its results show. The view follows the snake that starred in them. */
  #pictureOfHighlight(): Picture | null {
    const { clock, device } = this.#options;
    const { highlight, startsAt } = this.highlights;
    const shownForMs = clock.now() - startsAt;
    if (!highlight || shownForMs < 0) return null;
    const view = device?.reducedMotion() ? highlight.still : highlight.viewAt(shownForMs);
    const last = this.#highlightPicture;
    const isSettled = last?.view === view && last.emoji.size + this.chat.emojiAt(clock.now()).size === 0;
    if (isSettled) return last;
    const picture = this.#pictureOf(view, [highlight.starId]);
    this.#highlightPicture = picture && { ...picture, past: true };
    return this.#highlightPicture;
  }

  /** `ids` are the snakes to mark and to follow. */
  #pictureOf(view: View | null, ids: readonly string[]): Picture | null {
    const { main } = this;
    if (!view || !main.room || !main.terrain) return null;
    const snakes = view.snapshot.snakes.filter(({ id }) => ids.includes(id));
    const own = new Map(snakes.map(({ id, name }) => [id, id === this.you ? t("You") : name]));
    return {
      view,
      settings: main.room.settings,
      terrain: main.terrain,
      own,
      wearers: main.room.players,
      crowned: leadersOf(main.room.cup),
      emoji: this.chat.emojiAt(this.#options.clock.now()),
    };
  }

  #followNeighbour(direction: Direction): void {
    const step = direction === "up" || direction === "left" ? -1 : 1;
    const { snakes } = standingsOf(this.main.snapshot);
    const index = snakes.findIndex(({ id }) => id === this.followedId.value);
    this.followedId.value = snakes.at(index < 0 ? 0 : (index + step) % snakes.length)?.id ?? null;
  }

  #markChanged(): void {
    this.revision.value = this.revision.peek() + 1;
  }

  #handle(session: Session, recorder: CrashRecorder, event: SessionEvent): void {
    if (this.#seatsAreHeld) return;
    const isMain = session === this.main;
    if (recorder.observe(event, session.playerId)) {
      this.#lastCrashed = recorder;
      session.send({ type: "arrivals" });
    }
    switch (event.type) {
      case "snapshot":
        if (isMain) this.commentary.observe(event, this.ownIds, this.you, session.room?.settings.killPoints);
        if (isMain && this.mode === "controller") this.#buzz(event);
        break;
      case "chat":
      case "emote":
        if (isMain) this.chat.add(event, this.#options.clock.now());
        if (event.type === "chat" && event.id === session.playerId && !event.phrase)
          this.chat.confirmSent(event.text);
        break;
      case "room":
        if (this.#noteIdentity(session)) this.#saveSeats();
        if (isMain) this.#publishRoom();
        break;
      case "welcome": {
        // A lost seat is news only to a tab that held it, and not to a new visit or a spectator.
        const { token, role } = this.#identities.get(session) ?? {};
        if (event.seatLost && token && role !== "spectator") this.notices.show(t(SEAT_LOST), LONG_NOTICE_MS);
        this.#noteIdentity(session);
        this.#seatsChanged();
        break;
      }
      case "status":
        if (isMain && session.status === "reconnecting") this.#keepUnsentChat();
        if (session.hasEnded && !isMain) this.#identities.delete(session);
        if (session.hasEnded && isMain) for (const other of this.sessions.slice(1)) other.leave();
        this.#seatsChanged();
        break;
      case "error":
        // The session follows a room that has moved by itself, so the player need not hear of it.
        if (event.code === "room-moved") break;
        this.notices.show(tError(event), UNASKED_ERRORS.includes(event.code) ? LONG_NOTICE_MS : undefined);
        if (isMain && FINAL_ERRORS.includes(event.code)) this.#finalError.value = event;
        // The room answers in order, so the oldest line that it has not repeated is the likely cause.
        if (isMain) this.chat.markUnsent(1);
        this.#publishRoom();
        break;
      case "reported":
        this.notices.show(t(REPORT_SENT));
        break;
      case "announcement":
        if (!isMain) break;
        this.notices.show(describeRestart(event), LONG_NOTICE_MS);
        this.chat.addServerLine(describeRestart(event));
        break;
      case "idle":
        if (session.member) this.notices.warnIdler(session.member, event.benchedInMs);
        break;
    }
    this.highlights.follow(this.#savedMatchId);
    this.#markChanged();
  }

  /** The match whose results are showing, once its replay can be fetched. A cup shows its table instead. */
  get #savedMatchId(): string | null {
    const { room, snapshot, hasEnded } = this.main;
    // A cut connection empties the snapshots for a moment, which does not end the results.
    const showsResults =
      !hasEnded && room?.phase === "results" && (snapshot?.phase ?? "results") === "results";
    return showsResults && !room.cup && room.lastMatch?.saved ? room.lastMatch.id : null;
  }

  #buzz(snapshot: Snapshot): void {
    const { room, playerId } = this.main;
    const pattern = room && buzzFor(this.#previousSnapshot, snapshot, playerId ?? "", room.settings);
    this.#previousSnapshot = snapshot;
    if (pattern) this.#options.device?.vibrate(pattern);
  }

  #keepUnsentChat(): void {
    if (this.chat.markUnsent()) this.notices.show(t(CHAT_UNSENT));
  }

  /** Notes what a session would join with now. Returns whether that has changed. */
  #noteIdentity(session: Session): boolean {
    const before = this.#identities.get(session);
    const { token, name, role } = session.identity;
    this.#identities.set(session, { ...before, token, name, role });
    return token !== before?.token || name !== before?.name || role !== before?.role;
  }

  #saveSeats(): void {
    this.#options.saveSeats(this.main.hasEnded ? null : [...this.#identities.values()]);
  }

  #seatsChanged(): void {
    this.#saveSeats();
    this.#publishRoom();
  }

  /**
   * Always a new object, even for an unchanged room. After a change that was refused or lost in a cut, this redraws
   * the forms, which puts a clicked radio button or checkbox back to what the room really has.
   */
  #publishRoom(): void {
    const { room } = this.main;
    this.room.value = room && { ...room };
  }
}
