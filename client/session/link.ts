import type { Cancel, Clock } from "../../shared/clock.ts";
import { CLOSE_CODES } from "../../shared/protocol/constants.ts";

export type Location = { found: true; socketUrl: string } | { found: false; gone: boolean };

export interface SocketEvents {
  opened(): void;
  received(data: string | Uint8Array): void;
  closed(code: number): void;
}

export interface Socket {
  send(text: string): void;
  /** No event follows. */
  close(): void;
}

/** How a session reaches its room: a browser's fetch and WebSocket, or a test's simulated link. */
export interface Network {
  /** Asked before every connection, because a room may move. A cancelled request never answers. */
  locate(answer: (location: Location) => void): Cancel;
  open(socketUrl: string, events: SocketEvents): Socket;
}

export type Ending = "left" | "gone" | "outdated" | "replaced" | "kicked" | "refused" | "failed";
/** `blocked`: the server answers over HTTP, but no WebSocket to it has ever opened. */
export type LinkStatus = "connecting" | "online" | "reconnecting" | "blocked" | Ending;

interface LinkOptions {
  network: Network;
  clock: Clock;
  random(): number;
  opened(): void;
  received(data: string | Uint8Array): void;
  statusChanged(): void;
}

const ENDINGS: Record<number, Ending> = {
  [CLOSE_CODES.roomNotFound]: "gone",
  [CLOSE_CODES.badProtocol]: "outdated",
  [CLOSE_CODES.replaced]: "replaced",
  [CLOSE_CODES.kicked]: "kicked",
  [CLOSE_CODES.notAdmitted]: "refused",
  [CLOSE_CODES.roomFailed]: "failed",
};

export function isEnding(status: LinkStatus): status is Ending {
  return status === "left" || Object.values<LinkStatus>(ENDINGS).includes(status);
}

/** Most cuts are short, so retries come quickly for the first `briskForMs`, and slowly after that. */
const RETRY = { firstMs: 100, briskMs: 400, briskForMs: 15_000, longestMs: 2500 };
/** The delay after a handshake fails or hangs. It is longer, because browsers hold back sockets after many failures. */
const HANDSHAKE_RETRY_MS = 1000;
const MAX_OPEN_REQUESTS = 5;
const HANDSHAKE_MS = 6000;
const ANSWER_MS = 2500;
const FAILURES_BEFORE_BLOCKED = 3;

/** Keeps one socket open to a room, and reconnects until the visit ends. */
export class Link {
  status: LinkStatus = "connecting";
  readonly #options: LinkOptions;
  #socket: Socket | null = null;
  #socketUrl: string | null = null;
  #requests: Cancel[] = [];
  #cancelRetry: Cancel | null = null;
  #cancelDeadline: Cancel | null = null;
  #attempts = 0;
  #failedHandshakes = 0;
  #downSince: number;

  constructor(options: LinkOptions) {
    this.#options = options;
    this.#downSince = options.clock.now();
    this.#attempt();
  }

  send(text: string): void {
    this.#socket?.send(text);
  }

  /** The room has let the session in. */
  confirm(): void {
    this.#attempts = 0;
    this.#setStatus("online");
  }

  /** Reconnects unless something arrives soon. A cut network closes no socket, so silence is the only sign of one. */
  expectAnswer(): void {
    this.#cancelDeadline ??= this.#options.clock.after(ANSWER_MS, () => this.#lose());
  }

  end(ending: Ending): void {
    this.#stopAll();
    this.#setStatus(ending);
  }

  /** Asks where the room is. Earlier requests are not awaited: one sent during a cut may hang long after it ends. */
  #attempt(): void {
    this.#retryLater();
    // Cancel the second oldest request. The oldest stays, because on a very slow link it is the one about to be answered.
    if (this.#requests.length >= MAX_OPEN_REQUESTS) this.#requests.splice(1, 1)[0]?.();
    const request = this.#options.network.locate((location) => {
      this.#requests = this.#requests.filter((other) => other !== request);
      if (location.found && location.socketUrl !== this.#socketUrl) this.#open(location.socketUrl);
      else if (!location.found && location.gone) this.end("gone");
    });
    this.#requests.push(request);
  }

  #retryLater(): void {
    const jitter = 0.6 + 0.4 * this.#options.random();
    this.#cancelRetry = this.#options.clock.after(this.#retryDelayMs() * jitter, () => this.#attempt());
  }

  #retryDelayMs(): number {
    if (this.#options.clock.now() - this.#downSince >= RETRY.briskForMs) return RETRY.longestMs;
    if (this.#failedHandshakes > 0) return HANDSHAKE_RETRY_MS;
    return Math.min(RETRY.briskMs, RETRY.firstMs * 2 ** this.#attempts++);
  }

  #open(socketUrl: string): void {
    this.#stopAll();
    this.#failedHandshakes++;
    this.#cancelDeadline = this.#options.clock.after(HANDSHAKE_MS, () => this.#lose());
    // A handshake with a dead machine hangs, and meanwhile the room may move to a live one.
    this.#retryLater();
    this.#socketUrl = socketUrl;
    this.#socket = this.#options.network.open(socketUrl, {
      opened: () => {
        this.#stopAsking();
        this.#failedHandshakes = 0;
        this.#options.opened();
      },
      received: (data) => {
        this.#clearDeadline();
        this.#options.received(data);
      },
      closed: (code) => {
        const ending = ENDINGS[code];
        if (ending) this.end(ending);
        else this.#lose();
      },
    });
  }

  #lose(): void {
    this.#stopAll();
    if (this.status === "online") {
      this.#downSince = this.#options.clock.now();
      this.#setStatus("reconnecting");
    } else if (this.status === "connecting" && this.#failedHandshakes >= FAILURES_BEFORE_BLOCKED) {
      this.#setStatus("blocked");
    }
    this.#retryLater();
  }

  #clearDeadline(): void {
    this.#cancelDeadline?.();
    this.#cancelDeadline = null;
  }

  #stopAsking(): void {
    this.#cancelRetry?.();
    for (const cancel of this.#requests.splice(0)) cancel();
  }

  #stopAll(): void {
    this.#clearDeadline();
    this.#stopAsking();
    this.#socket?.close();
    this.#socket = null;
    this.#socketUrl = null;
  }

  #setStatus(status: LinkStatus): void {
    this.status = status;
    this.#options.statusChanged();
  }
}
