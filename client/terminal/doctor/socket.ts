import { WebSocket } from "ws";
import { CLOSE_CODES } from "../../../shared/protocol/constants.ts";
import { FIRST_CONTACT_MS } from "../lib/http.ts";
import { explainNoAnswer, type Finding, fault, fine } from "./finding.ts";

/** Twice the time after which the server closes a socket that has not joined. */
const GIVE_UP_MS = 20_000;
const MAX_MESSAGE_BYTES = 1024;

function explainRefusal(url: URL, origin: string, status = 0): Finding {
  if (status === 426) {
    return fault(
      "Missing upgrade headers: the proxy passes a WebSocket on as a plain request.",
      "Have it use HTTP/1.1 and pass on Upgrade and Connection. In nginx: proxy_http_version 1.1; " +
        'proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection "upgrade";',
    );
  }
  if (status === 403) {
    return fault(
      `WebSockets from pages at ${origin} are forbidden, most likely because the proxy rewrites Host.`,
      `Start Snakepit with --public-url ${origin}, or have the proxy pass on the Host header.`,
    );
  }
  return fault(
    `A WebSocket to ${url} is answered with status ${status}.`,
    status === 429
      ? "Raise --limit-per-address, and behind a proxy set --trust-proxy."
      : "Check --node-url if it is set, and that the proxy allows WebSockets and sends this path to Snakepit.",
  );
}

/** Resolves to what kept the socket from opening, if anything. */
function handshake(socket: WebSocket, url: URL, origin: string): Promise<Finding | null> {
  return new Promise((resolve) => {
    socket.on("open", () => resolve(null));
    socket.on("unexpected-response", (_, { statusCode }) => resolve(explainRefusal(url, origin, statusCode)));
    socket.on("error", (error) => resolve(explainNoAnswer(url, error)));
  });
}

/** Opens a socket as a page at `origin` would, and leaves it idle but for the server's pings. */
export async function* checkSocket(url: URL, origin: string): AsyncGenerator<Finding> {
  const socket = new WebSocket(url, {
    origin,
    handshakeTimeout: FIRST_CONTACT_MS,
    maxPayload: MAX_MESSAGE_BYTES,
  });
  const closed = new Promise<number>((resolve) => socket.on("close", resolve));
  const obstacle = await handshake(socket, url, origin);
  if (obstacle) {
    socket.terminate();
    yield obstacle;
    return;
  }
  const openedAt = performance.now();
  const giveUp = setTimeout(() => socket.terminate(), GIVE_UP_MS);
  yield fine("WebSockets open. Leaving one idle…");
  const code = await closed;
  clearTimeout(giveUp);

  const seconds = Math.round((performance.now() - openedAt) / 1000);
  yield code === CLOSE_CODES.joinTimeout
    ? fine(`It lasted ${seconds} s, until the server closed it.`)
    : fault(
        `The proxy cuts idle sockets: this one was lost after ${seconds} s (close code ${code}).`,
        "Raise its idle timeout to 60 s, and let it pass pings on. In nginx: proxy_read_timeout 60s;",
      );
}
