// Why a hidden tab should call its player back. It goes by the room's messages alone, because such a tab gets no
// animation frames, and its timers may be a minute late.
import type { MemberInfo, RoomInfo } from "../../../shared/protocol/server-messages.ts";
import { t } from "../../words/t.ts";

type Reason = "joined" | "soon" | "started";

/** A tab that is left in a busy room chimes this often for each reason, and then calls in silence. */
const MOST_CHIMES = 3;

const isRunning = ({ phase }: RoomInfo): boolean => phase === "countdown" || phase === "playing";

const peopleIn = ({ players, spectators }: RoomInfo): MemberInfo[] =>
  [...players, ...spectators].filter(({ bot, screen }) => !bot && !screen);

/** Follows a room from the moment that its tab is hidden. */
export class Calls {
  #before: RoomInfo;
  #wasSoon: boolean;
  #hasStarted = false;
  #friendId: string | undefined;
  readonly #chimes: Record<Reason, number> = { joined: 0, soon: 0, started: 0 };

  /** `isDue` says whether the room's director is about to start a match. */
  constructor(room: RoomInfo, isDue: boolean) {
    this.#before = room;
    this.#wasSoon = isDue || room.startsInMs !== null;
  }

  /** What the tab should say now, if anything, and whether that is news enough for a chime. */
  observe(room: RoomInfo, isDue: boolean): { text: string | null; chimes: boolean } {
    const before = this.#before;
    const isSoon = !isRunning(room) && (isDue || room.startsInMs !== null);
    const begins = isRunning(room) && !isRunning(before);
    const known = [...before.players, ...before.spectators].map(({ id }) => id);
    const arrival = isRunning(room) ? undefined : peopleIn(room).find(({ id }) => !known.includes(id));
    const news = begins ? "started" : isSoon && !this.#wasSoon ? "soon" : arrival && "joined";
    this.#before = room;
    this.#wasSoon = isSoon;
    this.#hasStarted = begins || (this.#hasStarted && isRunning(room));
    this.#friendId = isRunning(room) ? undefined : (arrival?.id ?? this.#friendId);

    const chimes = !!news && this.#chimes[news]++ < MOST_CHIMES;
    if (this.#hasStarted) return { text: t("The match is on!"), chimes };
    if (isSoon) return { text: t("Starting soon"), chimes };
    const friend = peopleIn(room).find(({ id }) => id === this.#friendId);
    return { text: friend ? t("{name} is here", { name: friend.name }) : null, chimes };
  }
}
