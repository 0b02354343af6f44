// Rooms and players come and go for a long time, and leave nothing behind.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { LIMITS } from "../../server/limits.ts";
import { DELTA_FORMAT } from "../../shared/protocol/constants.ts";
import { PRESET_IDS } from "../../shared/rules/presets.ts";
import { createRandom, nextBelow } from "../../shared/rules/random.ts";
import { until } from "../support/commands.ts";
import { newSqliteFile } from "../support/databases.ts";
import { hostProcess } from "../support/hosted.ts";
import { freePort } from "../support/ports.ts";
import { addressNumber, createRoom, inParallel, joinRoom } from "./visitors.ts";

const MINUTES = Number(process.env.SOAK_MINUTES ?? 20);
const WARM_UP_MS = 30_000;
const LANES = 20;
/** For the bounded tables of addresses and codes. Compiled code is counted apart: V8 adds to it for a long time. */
const HEAP_MARGIN = 1.1;
const COMMANDS = [
  { type: "start" },
  { type: "start" },
  { type: "stop" },
  { type: "ready", ready: true },
  { type: "chat", text: "hi" },
  { type: "away", away: true },
  { type: "turn", direction: "up" },
  { type: "probe", id: 1 },
];

test(`after ${MINUTES} minutes of churn, heap, timers and sockets are back`, {
  timeout: (MINUTES + 10) * 60_000,
}, async () => {
  vi.stubEnv("NODE_OPTIONS", "--expose-gc --import ./test/soak/gauge.js");
  const server = await hostProcess(await freePort(), "--database", newSqliteFile(), "--trust-proxy").start();
  const random = createRandom(1);
  const pick = (items) => items[nextBelow(random, items.length)];
  const counts = { rooms: 0, revisits: 0, joins: 0 };

  async function visit(room, address) {
    const fields = {
      stream: pick(["deltas", "snapshots"]),
      deltaFormat: DELTA_FORMAT,
      role: pick(["player", "player", "spectator"]),
    };
    await sleep(nextBelow(random, 1000));
    const socket = await joinRoom(server.base, room, address, fields);
    counts.joins++;
    for (let left = 1 + nextBelow(random, 6); left > 0; left--) {
      socket.send(JSON.stringify(pick(COMMANDS)));
      await sleep(nextBelow(random, 2000));
    }
    pick([() => socket.send('{"type":"leave"}'), () => socket.close(), () => socket.terminate()])();
  }

  function churn(durationMs) {
    const end = performance.now() + durationMs;
    return inParallel(LANES, async (lane) => {
      const [address, rooms] = [addressNumber(lane), []];
      while (performance.now() < end) {
        const isNew = rooms.length === 0 || nextBelow(random, 3) > 0;
        if (isNew)
          rooms.push(
            await createRoom(server.base, address, { preset: pick(PRESET_IDS), settings: { roundMs: 2000 } }),
          );
        counts[isNew ? "rooms" : "revisits"]++;
        const room = isNew ? rooms.at(-1) : pick(rooms);
        await inParallel(1 + nextBelow(random, 6), () => visit(room, address));
      }
    });
  }

  async function levels() {
    const printed = () => [...server.output.matchAll(/^levels (.*)$/gm)];
    const before = printed().length;
    server.signal("SIGUSR2");
    await until(() => printed().length > before);
    return JSON.parse(printed().at(-1)[1]);
  }
  const levelsAtRest = () => sleep(LIMITS.emptyRoomMs + 5000).then(levels);

  const cold = await levels();
  await churn(WARM_UP_MS);
  const start = await levelsAtRest();
  await churn(MINUTES * 60_000);
  const busy = await levels();
  const end = await levelsAtRest();
  console.log(counts);
  console.table({ cold, start, busy, end });
  expect(server.output).not.toMatch(/"level":"(error|fatal)"/);
  expect(busy.timers).toBeGreaterThan(start.timers);
  expect([end.timers, end.sockets]).toEqual([start.timers, start.sockets]);
  expect(end.dataMb).toBeLessThan(start.dataMb * HEAP_MARGIN);
});
