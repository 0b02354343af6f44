// Whole nodes on one manual clock and one real SQLite database, with no network.

import { setImmediate } from "node:timers/promises";
import { sql } from "kysely";
import { clientOf } from "../../server/app/stored-features.ts";
import { findMatches, findReplay } from "../../server/http/matches.ts";
import { newSqliteFile, openForTest } from "./databases.ts";
import { ManualClock } from "./manual-clock.ts";
import { visitorsOf, wireOn } from "./pit.ts";

export async function createCluster(file = newSqliteFile()) {
  let now = Date.now();
  const database = await openForTest(file, () => now);
  await sql`pragma synchronous = off`.execute(database.db);
  const running = new Set<ManualClock>();
  let seeds = 1;

  const cluster = {
    database,
    query: clientOf(database).query,

    /** Time passes for the database and every running node, and their queries are answered as it does. */
    async pass(ms) {
      for (let left = ms; left > 0; left -= 50) {
        now += 50;
        for (const clock of running) clock.advance(50);
        await setImmediate();
      }
    },

    async until(done) {
      for (let waited = 0; !done(); waited += 50) {
        if (waited > 300_000) throw new Error(`Still waiting for ${done}`);
        await cluster.pass(50);
      }
    },

    /** For while no node is running. */
    skip(ms) {
      now += ms;
    },

    async addNode(url = null) {
      const clock = new ManualClock();
      const logged = [];
      const note = (details, message) => logged.push({ ...details, message });
      const query = async (...call) => {
        node.queries.push(call[0]);
        await node.stall;
        if (node.fault === "down") throw new Error("connection refused");
        const answer = await cluster.query(...call);
        if (node.fault === "loses answers") throw new Error("connection reset");
        return answer;
      };
      const log = { info: note, error: note };
      const rooms = wireOn(clock, { log, think() {}, newSeed: () => seeds++, store: { query }, url });
      let frozenAt = 0;
      const node = {
        ...rooms,
        ...visitorsOf(rooms.node.registry, rooms.services),
        logged,
        matches: (code) => findMatches(rooms, code),
        replay: (id) => findReplay(rooms, id),
        queries: [],
        fault: null,
        /** Queries wait for this. */
        stall: null,
        create: async (setup = {}) => node.registry.find((await rooms.directory.create(setup, null)).code),
        /** For good, this is a kill. */
        freeze() {
          running.delete(clock);
          frozenAt = now;
        },
        wake() {
          clock.suspend(now - frozenAt);
          running.add(clock);
        },
        async stop() {
          await rooms.stop();
          running.delete(clock);
        },
      };
      running.add(clock);
      await rooms.start();
      return node;
    },
  };
  return cluster;
}
