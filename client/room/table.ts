import type { Cancel } from "../../shared/clock.ts";
import type { Picture } from "../board/painter.ts";
import { MAX_LOCAL_PLAYERS } from "../input/keys.ts";
import { pageNetwork } from "../platform/network.ts";
import { Observable } from "../platform/observable.ts";
import { randomName } from "../platform/preferences.ts";
import { secrets } from "../platform/secrets.ts";
import { keepTicket, type Ticket } from "../platform/tickets.ts";
import { realClock } from "../session/real-clock.ts";
import { type Identity, Session, type SessionEvent } from "../session/session.ts";
import { ChatLog } from "./chat-log.ts";
import { Commentary } from "./commentary.ts";
import { type Crash, LastMoments } from "./last-moments.ts";

/** `party` is the big screen of a party, and `controller` a phone that steers a snake on it. */
export type Mode = "normal" | "party" | "controller";

const NOTICE_MS = 4000;

/** Everyone at this screen in one room: a session each, and what the screens show about them. */
export class Table extends Observable {
  readonly code: string;
  readonly mode: Mode;
  readonly commentary = new Commentary();
  readonly chat = new ChatLog();
  /** A passing message, such as why the server refused something. */
  notice: string | null = null;
  /** The snake that a spectator follows. */
  followedId: string | null = null;
  readonly #identities = new Map<Session, Identity>();
  /** Of the seat whose snake died last. */
  #lastMoments: LastMoments | null = null;
  #cancelNotice: Cancel | null = null;

  constructor({ code, seats }: Ticket, mode: Mode) {
    super();
    this.code = code;
    this.mode = mode;
    for (const identity of seats) this.#seat(identity);
  }

  get sessions(): Session[] {
    return [...this.#identities.keys()];
  }

  /** The first player at this screen, who speaks for it. */
  get main(): Session {
    return this.sessions[0] as Session;
  }

  get ownIds(): string[] {
    return this.sessions.flatMap(({ playerId }) => playerId ?? []);
  }

  /** The snake to speak to as "you", which makes sense only with one player at the screen. */
  get you(): string | null {
    return this.sessions.length === 1 ? this.main.playerId : null;
  }

  get isHost(): boolean {
    return this.main.member?.host ?? false;
  }

  get inMatch(): boolean {
    const phase = this.main.room?.phase;
    return phase === "countdown" || phase === "playing" || phase === "paused";
  }

  /** Nobody at this screen has a snake that is alive or coming back. */
  get isWatching(): boolean {
    return this.sessions.every(({ snake }) => !snake || snake.lives === 0);
  }

  get isOnBoard(): boolean {
    return this.sessions.some(({ snake }) => snake?.alive);
  }

  /** The latest death at this screen in this match. */
  get crash(): Crash | null {
    return this.#lastMoments?.crash ?? null;
  }

  get canPause(): boolean {
    return this.inMatch && this.main.isPlayer && this.main.room?.players.length === 1;
  }

  get canAddPlayer(): boolean {
    const { room, isPlayer } = this.main;
    return (
      isPlayer &&
      this.sessions.length < MAX_LOCAL_PLAYERS &&
      !!room &&
      !room.locked &&
      room.players.length < room.settings.maxPlayers
    );
  }

  addPlayer(): void {
    this.#seat({ name: randomName() });
  }

  setHidden(hidden: boolean): void {
    for (const session of this.sessions) session.setHidden(hidden);
  }

  /** The host starts the next match; anyone else says that they are ready for it. */
  playAgain(): void {
    if (this.isHost) {
      this.main.send({ type: "start" });
      return;
    }
    const ready = !this.main.member?.ready;
    for (const session of this.sessions) if (session.isPlayer) session.send({ type: "ready", ready });
  }

  toggleMute(id: string): void {
    if (!this.chat.muted.delete(id)) this.chat.muted.add(id);
    this.notify();
  }

  follow(id: string | null): void {
    this.followedId = id;
    this.notify();
  }

  say(notice: string | null, forMs = NOTICE_MS): void {
    this.notice = notice;
    this.#cancelNotice?.();
    this.#cancelNotice = notice === null ? null : realClock.after(forMs, () => this.say(null));
    this.notify();
  }

  leave(): void {
    for (const session of this.sessions.reverse()) session.leave();
  }

  picture(): Picture | null {
    const [main, ...others] = this.sessions as [Session, ...Session[]];
    const view = main.view(others);
    if (!view || !main.room || !main.terrain) return null;
    const ids = this.isWatching && this.followedId ? [this.followedId] : this.ownIds;
    const snakes = view.snapshot.snakes.filter(({ id }) => ids.includes(id));
    const own = new Map(snakes.map(({ id, name }) => [id, id === this.you ? "You" : name]));
    return {
      view,
      settings: main.room.settings,
      terrain: main.terrain,
      own,
      emoji: this.chat.emojiAt(realClock.now()),
    };
  }

  #seat(newcomer: Identity): void {
    const taken = [...this.#identities.values()].map(({ secret }) => secret);
    const identity = { secret: secrets.find((secret) => !taken.includes(secret)), ...newcomer };
    const lastMoments = new LastMoments();
    const session: Session = new Session({
      network: pageNetwork(this.code),
      clock: realClock,
      random: Math.random,
      identity,
      predict: this.mode !== "controller",
      onEvent: (event) => {
        if (lastMoments.observe(event, session.playerId)) {
          this.#lastMoments = lastMoments;
          session.send({ type: "arrivals" });
        }
        this.#handle(session, event);
      },
    });
    session.setHidden(document.hidden);
    this.#identities.set(session, identity);
  }

  #handle(session: Session, event: SessionEvent): void {
    const isMain = session === this.main;
    if (event.type === "welcome")
      this.#identities.set(session, { ...this.#identities.get(session), token: event.token });
    if (event.type === "status" && session.hasEnded && !isMain) this.#identities.delete(session);
    if (event.type === "status" && session.hasEnded && isMain)
      for (const other of this.sessions.slice(1)) other.leave();
    if (event.type === "status" || event.type === "welcome") {
      keepTicket(this.main.hasEnded ? null : { code: this.code, seats: [...this.#identities.values()] });
    }
    // A room that has moved is the link's business.
    if (event.type === "error" && event.code !== "room-moved")
      this.say(event.message, event.code.startsWith("room-") ? 60_000 : NOTICE_MS);
    if (event.type === "idle")
      this.say(
        `Still there, ${session.member?.name}? Steer, or you will move to the spectators.`,
        event.benchedInMs,
      );
    if (isMain && event.type === "snapshot") this.commentary.observe(event, this.ownIds, this.you);
    if (isMain && (event.type === "chat" || event.type === "emote")) this.chat.add(event, realClock.now());
    this.notify();
  }
}
