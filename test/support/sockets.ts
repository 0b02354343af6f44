import { once } from "node:events";
import { connect } from "node:net";
import { afterAll, onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { startServer } from "../../server/app/start-server.ts";
import { clientOf } from "../../server/app/stored-features.ts";
import { openDatabase } from "../../server/store/open.ts";

const QUIET_LOOPBACK = { port: 0, host: "127.0.0.1", logLevel: "error" };

/**
 * A server option. On a busy machine a client can be held up for a second, count as away, and get a pause or a stand-in
 * in the middle of a test. Its stalls also count as the work of an address. Other tests hold the usual limits.
 */
export const PATIENT = { silenceMs: 10_000, limitPerAddress: 2000 };

/** A real server that lasts for one file's tests. Returns its address. */
export async function serveThisFile() {
  const server = await startServer({ ...QUIET_LOOPBACK, ...PATIENT });
  afterAll(() => server.stop());
  return server.addresses.local;
}

/** A real database in memory, without the thread that takes most of a server's time to start. */
export async function storeInThisThread() {
  const database = await openDatabase(":memory:", "server");
  return { query: clientOf(database).query, close: () => database.close() };
}

/**
 * A real server that lasts for one test. `base` is its address with the base path. A test of what is stored names a
 * `database`, which then has its own thread as usual.
 */
export async function serveThisTest(options = {}) {
  const store = options.store ?? (options.database ? undefined : await storeInThisThread());
  const server = await startServer({ ...QUIET_LOOPBACK, ...options, store });
  onTestFinished(() => server.stop());
  return { ...server, base: server.addresses.local + server.site.basePath };
}

export async function postRoom(base: string, body = {}, extraHeaders = {}) {
  const headers = { ...extraHeaders, "content-type": "application/json" };
  const response = await fetch(`${base}/api/rooms`, { method: "POST", headers, body: JSON.stringify(body) });
  return { status: response.status, ...(await response.json()) };
}

/** A plain client, as an outside program would write it. */
export async function openSocket(base: string, room, options = {}) {
  const socket = new WebSocket(new URL(room.socketUrl, base), options);
  const unread = [];
  const types = new Set();
  socket.on("message", (data, isBinary) => {
    unread.push(isBinary ? { type: "frame", bytes: data } : JSON.parse(data));
    types.add(unread.at(-1).type);
  });
  const closed = new Promise((resolve) => socket.on("close", resolve));
  await once(socket, "open");
  const client = {
    socket,
    closed,
    /** The types of all messages so far. */
    types,
    send: (message) => socket.send(JSON.stringify(message)),
    /** The next message of this type that passes the test; earlier ones are thrown away. */
    async next(type, test = () => true) {
      for (;;) {
        while (unread.length === 0) await once(socket, "message");
        const message = unread.shift();
        if (message.type === type && test(message)) return message;
      }
    },
    join(fields = {}) {
      client.send({ type: "join", protocol: 1, ...fields });
      return client.next("welcome");
    },
  };
  return client;
}

/** A bare TCP connection that sends `text`. `answer` is all that came back before it closed. */
export async function openRaw(base: string, text = "") {
  const { hostname, port } = new URL(base);
  const socket = connect(Number(port), hostname).setEncoding("utf8");
  onTestFinished(() => socket.destroy());
  let received = "";
  socket.on("data", (data) => {
    received += data;
  });
  socket.on("error", () => {});
  const answer = new Promise((resolve) => socket.on("close", () => resolve(received)));
  await once(socket, "connect");
  socket.write(text);
  return { socket, answer };
}
