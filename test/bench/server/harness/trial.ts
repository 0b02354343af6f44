import type { Profiler } from "node:inspector";
import { setTimeout as sleep } from "node:timers/promises";
import { CONTESTANTS, type ContestantId } from "../contestants.ts";
import type { Load, Observations } from "../load/generator.ts";
import { HOST, SETTINGS } from "../scenario.js";
import { mean } from "../statistics.ts";
import { Child } from "./child.ts";
import { type CoreLoad, moveSamplerAway, watchCores } from "./cores.ts";

export interface Timing {
  warmup: number;
  seconds: number;
}

interface Usage {
  atMs: number;
  user: number;
  system: number;
  rssBytes: number;
  youngBytes: number;
}

export type Figures = ReturnType<typeof figuresOf>;
export type Measure = (
  load: Load,
  timing: Timing,
  onProfile?: (profile: Profiler.Profile) => void,
) => Promise<Figures>;

/** For the generator, whose pauses would count as the server's lateness. By default it has four a second. */
const RARE_COLLECTIONS = ["--min-semi-space-size=256", "--max-semi-space-size=256", "--expose-gc"];
const URL_PATTERN = new RegExp(`http://${HOST}:\\d+(?=\\D)`);

export const fullRooms = (rooms: number, turns: Load["turns"]): Load => ({
  rooms,
  people: SETTINGS.maxPlayers,
  bots: 0,
  turns,
});

/** Runs `use` once a fresh server listens. */
export async function withServer<Result>(
  contestant: ContestantId,
  use: (server: Child, url: string) => Promise<Result>,
): Promise<Result> {
  const { label, command } = CONTESTANTS[contestant];
  const server = new Child(label, "server", ["--import", "./test/bench/server/harness/meter.js", ...command]);
  try {
    return await use(server, await server.printed(URL_PATTERN));
  } finally {
    await server.stop();
  }
}

function figuresOf(seen: Observations, samples: Usage[], { busyPercent, stolenPercent }: CoreLoad) {
  const [first, last] = [samples[0], samples[samples.length - 1]];
  const seconds = (last.atMs - first.atMs) / 1000;
  // Ticks that arrived, not ticks that were due, so that a server cannot look cheap by falling behind.
  const playerTicks = seen.players * seen.ticksPerSecond * seconds;
  const [userUs, systemUs] = [last.user - first.user, last.system - first.system];
  const serverCorePercent = (userUs + systemUs) / seconds / 1e4;
  return {
    ...seen,
    cpuUs: (userUs + systemUs) / playerTicks,
    userUs: userUs / playerTicks,
    systemUs: systemUs / playerTicks,
    serverCorePercent,
    otherWorkPercent: Math.max(0, busyPercent - serverCorePercent - seen.generatorCorePercent),
    stolenPercent,
    rssKb: mean(samples.map(({ rssBytes }) => rssBytes)) / 1000,
    youngKb: mean(samples.map(({ youngBytes }) => youngBytes)) / 1000,
  };
}

async function sampleUsage(server: Child, seconds: number): Promise<Usage[]> {
  const samples = [await server.ask<Usage>("usage")];
  while (samples.length <= seconds) {
    await sleep(1000);
    samples.push(await server.ask<Usage>("usage"));
  }
  return samples;
}

/** A fresh server and generator. Each call of `measure` adds rooms up to its load, and the earlier ones play on. */
export function trial<Result>(
  contestant: ContestantId,
  run: (measure: Measure, server: Child) => Promise<Result>,
): Promise<Result> {
  return withServer(contestant, async (server, url) => {
    const script = "test/bench/server/load/generator.ts";
    const generator = new Child("The load generator", "generator", [
      ...RARE_COLLECTIONS,
      "--import",
      "tsx",
      script,
      contestant,
      url,
    ]);
    const measure: Measure = async (load, { warmup, seconds }, onProfile) => {
      await generator.ask("growTo", load);
      // Thrown away: the generator stalls when it first records, while V8 compiles that code anew.
      await generator.ask("beginWindow");
      // Starting the profiler stalls the server, so the warm-up's last second is left for recovering.
      await sleep((warmup - 1) * 1000);
      if (onProfile) moveSamplerAway(await server.ask("startProfile"));
      await sleep(1000);
      await generator.ask("beginWindow");
      const coreLoad = watchCores();
      const samples = await sampleUsage(server, seconds);
      const seen = await generator.ask<Observations>("endWindow");
      const figures = figuresOf(seen, samples, coreLoad());
      onProfile?.(await server.ask("stopProfile"));
      return figures;
    };
    try {
      return await run(measure, server);
    } catch (error) {
      throw new Error(`${(error as Error).message}\n\n${server.lastWords}`);
    } finally {
      await generator.stop();
    }
  });
}
