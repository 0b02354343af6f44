// The load generator's process: it fills rooms, plays in them, and says what its clients saw.
import { monitorEventLoopDelay } from "node:perf_hooks";
import { answerRequests } from "../harness/requests.js";
import { sum } from "../statistics.ts";
import type { Dialect } from "./dialect.ts";
import { Party } from "./party.ts";
import { punctualityOf } from "./punctuality.ts";
import { RoomLog } from "./room-log.ts";
import { traffic } from "./wire.ts";

export interface Load {
  rooms: number;
  people: number;
  bots: number;
  /** The page stamps its turns and sends probes. A plain program does neither. */
  turns: "stamped" | "unstamped";
}

export type Observations = ReturnType<typeof endWindow>;

const ROOMS_FILLING_AT_ONCE = 16;

const [contestant, base] = process.argv.slice(2);
const dialect: Dialect = await import(`./dialects/${contestant}.ts`);
const parties: Party[] = [];
const ownDelay = monitorEventLoopDelay({ resolution: 1 });
const readCounters = () => ({ ...traffic, atMs: performance.now(), cpu: process.cpuUsage() });
let start = readCounters();
let fillSeconds = 0;

async function growTo({ rooms, people, bots, turns }: Load): Promise<void> {
  const fillRooms = async (): Promise<void> => {
    while (parties.length < rooms) {
      const party = new Party(turns === "stamped");
      parties.push(party);
      await party.seat(await dialect.openRoom(base, bots), people);
    }
  };
  const startedAt = performance.now();
  await Promise.all(Array.from({ length: ROOMS_FILLING_AT_ONCE }, fillRooms));
  fillSeconds = (performance.now() - startedAt) / 1000;
  // Or the first collection, which has all of this to copy, might fall in the measurement.
  gc();
}

function beginWindow(): void {
  for (const party of parties) party.log = new RoomLog();
  ownDelay.reset();
  ownDelay.enable();
  start = readCounters();
}

function endWindow() {
  const seconds = (performance.now() - start.atMs) / 1000;
  const { user, system } = process.cpuUsage(start.cpu);
  ownDelay.disable();
  const players = sum(parties.map(({ size }) => size));
  const logs = parties.map(({ log }) => log);
  const total = (count: (log: RoomLog) => number) => sum(logs.map(count));
  const rate = (counter: keyof typeof traffic) => (traffic[counter] - start[counter]) / players / seconds;
  const ticks = total(({ offsetsMs }) => offsetsMs.length);
  const livingSnakes = total((log) => log.livingSnakes);
  const roomMinutes = (logs.length * seconds) / 60;
  return {
    players,
    fillSeconds,
    ticksPerSecond: ticks / logs.length / seconds,
    payloadBytesPerSecond: rate("payloadBytes"),
    framedBytesPerSecond: rate("framedBytes"),
    receivedPerSecond: rate("messagesIn"),
    sentPerSecond: rate("messagesOut"),
    ...punctualityOf(logs),
    eatsPerMinute: total(({ eats }) => eats) / roomMinutes,
    deathsPerMinute: total(({ deaths }) => deaths) / roomMinutes,
    livingSnakes: livingSnakes / ticks,
    meanLength: total(({ segments }) => segments) / livingSnakes,
    generatorCorePercent: (user + system) / seconds / 1e4,
    generatorDelayP99Ms: ownDelay.percentile(99) / 1e6,
    generatorLongestDelayMs: ownDelay.max / 1e6,
  };
}

answerRequests({ growTo, beginWindow, endWindow });
