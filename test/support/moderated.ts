// Real servers with an admin, on loopback. They share one database, and one manual clock that also gives the date.
import { setImmediate } from "node:timers/promises";
import { onTestFinished, vi } from "vitest";
import { clientOf } from "../../server/app/stored-features.ts";
import { openForTest } from "./databases.ts";
import { ManualClock } from "./manual-clock.ts";
import { openSocket, postRoom, serveThisTest } from "./sockets.ts";

export const PASSWORD = "the admin's password";
export const secretOf = (name) => `the secret of ${name}`.padEnd(16, "!");
/** The headers with which a trusted proxy passes on a request from this address. */
export const from = (address) => ({ "x-forwarded-for": address });

export async function createSite(location = ":memory:") {
  const clock = new ManualClock();
  const startedAt = Date.now();
  const date = vi.spyOn(Date, "now").mockImplementation(() => startedAt + Math.round(clock.now()));
  onTestFinished(() => date.mockRestore());
  const database = await openForTest(location, Date.now);
  const { query } = clientOf(database);
  const waiting = new Set();
  const store = {
    query(...call) {
      const answer = query(...call).finally(() => waiting.delete(answer));
      waiting.add(answer);
      return answer;
    },
    async close() {},
  };

  /** No time passes while a query is under way, so a slow database trips no time-out. */
  async function until(done) {
    for (let waited = 0; !done(); waited += 50) {
      if (waited > 300_000) throw new Error(`Still waiting for ${done}`);
      clock.advance(50);
      do await Promise.allSettled([...waiting]).then(() => setImmediate());
      while (waiting.size > 0);
    }
  }

  /** Lets time pass until the promise settles. */
  async function during(promise) {
    let settled = false;
    promise.finally(() => (settled = true)).catch(() => {});
    await until(() => settled);
    return promise;
  }

  async function serve(options = {}) {
    const usual = { adminPassword: PASSWORD, trustProxy: ["loopback"], clock, store };
    const server = await serveThisTest({ ...usual, ...options });
    const { base } = server;

    async function ask(route, body = undefined, headers = {}) {
      const [method, path] = route.split(" ");
      const response = await fetch(base + path, {
        method,
        headers: { ...(body && { "content-type": "application/json" }), ...headers },
        body: JSON.stringify(body),
      });
      return { ...(await response.json()), status: response.status };
    }

    /** Sends `join`. `answer` is the welcome or the error. */
    async function knock(room, name, { address = "192.0.2.1", ...fields } = {}) {
      const socketUrl = `/api/rooms/${room.code}/socket`;
      const client = await openSocket(base, { socketUrl }, { headers: from(address) });
      const first = new Promise((resolve) => client.socket.once("message", resolve));
      client.send({ type: "join", protocol: 1, name, secret: secretOf(name), ...fields });
      const answer = JSON.parse(await first);
      return { ...client, answer, id: answer.playerId };
    }

    return {
      ...server,
      ask,
      knock,
      admin: (route, body = undefined, headers = {}) =>
        ask(route.replace(" ", " /api/admin"), body, { authorization: `Bearer ${PASSWORD}`, ...headers }),
      adminWith:
        (token) =>
        (route, body = undefined, headers = {}) =>
          ask(route.replace(" ", " /api/admin"), body, { authorization: `Bearer ${token}`, ...headers }),
      /** A room that waits in its lobby. */
      create: (setup = {}) => postRoom(base, { ...setup, settings: { autoStart: false, ...setup.settings } }),
      async join(room, name, fields = {}) {
        const client = await knock(room, name, fields);
        if (client.answer.type !== "welcome") throw new Error(client.answer.message);
        return client;
      },
      /** Has the host start a match, and plays some of it. Returns the room itself. */
      async play({ code }, host) {
        const room = server.registry.find(code);
        host.send({ type: "start" });
        await host.next("snapshot", ({ phase }) => phase !== "lobby");
        await until(() => room.match.game.elapsedMs >= 300);
        return room;
      },
    };
  }

  const ownerKey = async (options = {}) => (await query("issueOwnerLink", options)).split("#")[1];

  return { clock, database, ownerKey, query, until, during, serve };
}

/** One server, with a room that Ann hosts and Bo has joined from another address. */
export async function annAndBo(location = undefined, options = {}) {
  const site = await createSite(location);
  const server = await site.serve(options);
  const room = await server.create({ name: "The den" });
  const ann = await server.join(room, "Ann", { hostToken: room.hostToken });
  const bo = await server.join(room, "Bo", { address: "192.0.2.2" });
  return { site, server, admin: server.admin, room, ann, bo };
}
