export type RefusalCode =
  | "bad-replay"
  | "bad-json"
  | "bad-message"
  | "bad-request"
  | "bad-settings"
  | "bad-map"
  | "bad-protocol"
  | "not-joined"
  | "already-joined"
  | "not-a-player"
  | "not-host"
  | "not-allowed"
  | "hat-not-earned"
  | "too-fast"
  | "too-much-work"
  | "room-not-found"
  | "room-locked"
  | "room-full"
  | "kicked"
  | "banned"
  | "room-closed"
  | "room-moved"
  | "match-not-found"
  | "cup-not-found"
  | "day-not-found"
  | "unavailable"
  | "server-full"
  | "not-found"
  | "upgrade-required"
  | "wrong-password"
  | "wrong-origin"
  | "too-many-sockets";

/** Input that is turned down. The message is fit to show to whoever sent it. */
export class Refusal extends Error {
  readonly code: RefusalCode;

  constructor(code: RefusalCode, message: string) {
    super(message);
    this.code = code;
  }
}
