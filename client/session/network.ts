import type { Cancel } from "../../shared/clock.ts";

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
