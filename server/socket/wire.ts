/** The part of a WebSocket that a connection uses, so that tests can put a simulated link in its place. */
export interface Wire {
  readonly bufferedAmount: number;
  send(data: string | Uint8Array): void;
  ping(): void;
  close(code: number, reason: string): void;
  terminate(): void;
}
