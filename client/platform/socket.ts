import type { Network } from "../session/link.ts";
import { type ApiError, fetchRoom, roomUrl } from "./api.ts";

/** Asking again will not bring such a room back. */
const GONE = ["room-not-found", "damaged-record"];

export function browserNetwork(code: string): Network {
  return {
    locate(answer) {
      const request = new AbortController();
      fetchRoom(code, request.signal)
        .then(
          ({ socketUrl }) => ({ found: true, socketUrl }) as const,
          (error: ApiError) => ({ found: false, gone: GONE.includes(error.code) }) as const,
        )
        .then((location) => request.signal.aborted || answer(location));
      return () => request.abort();
    },

    open(socketUrl, events) {
      const socket = new WebSocket(new URL(socketUrl, roomUrl(code)).href.replace(/^http/, "ws"));
      socket.binaryType = "arraybuffer";
      socket.onopen = () => events.opened();
      socket.onmessage = ({ data }) =>
        events.received(typeof data === "string" ? data : new Uint8Array(data));
      socket.onclose = ({ code }) => events.closed(code);
      return {
        send: (text) => socket.send(text),
        close() {
          socket.onopen = socket.onmessage = socket.onclose = null;
          socket.close();
        },
      };
    },
  };
}
