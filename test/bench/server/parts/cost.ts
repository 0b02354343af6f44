// CPU, payload, memory and lateness of every contestant under the same load.
import { writeFileSync } from "node:fs";
import type { Profiler } from "node:inspector";
import { CONTESTANT_IDS, CONTESTANTS, type ContestantId } from "../contestants.ts";
import { fullRooms, trial } from "../harness/trial.ts";
import { drawChart } from "../report/chart.ts";
import { LABELS, printFigures } from "../report/figures.ts";
import { generatorWasLimit, progress, progressOf } from "../report/output.ts";
import { printProfiles } from "../report/profile.ts";
import { atMost, below, TARGETS, type Verdict } from "../report/targets.ts";
import { SETTINGS } from "../scenario.js";
import { medians } from "../statistics.ts";
import { interleave, type Options, type Part, smallLoadOf } from "./part.ts";

type Cost = Awaited<ReturnType<typeof measureCost>>;

/** Long enough to be past the countdown, so that whatever play loads is part of the base. */
const BASE_TIMING = { warmup: 3, seconds: 1 };

/**
 * Memory is the growth of one process from a small load to the full one, with no forced collection. V8's young
 * generation is left out: it grows to a fixed size under any busy load, however many players there are.
 */
function measureCost(id: ContestantId, options: Options, onProfile?: (profile: Profiler.Profile) => void) {
  return trial(id, async (measure, server) => {
    const base = await measure(fullRooms(smallLoadOf(options.rooms), options.turns), BASE_TIMING);
    const full = await measure(fullRooms(options.rooms, options.turns), options, onProfile);
    const added = (figure: "rssKb" | "youngKb") =>
      (full[figure] - base[figure]) / (full.players - base.players);
    return {
      ...full,
      addedKb: added("rssKb") - added("youngKb"),
      addedWithYoungKb: added("rssKb"),
      liveHeapKb: await server.ask<number>("liveHeapKb"),
    };
  });
}

function judge(costs: Map<ContestantId, Cost>): Verdict[] {
  const ours = costs.get("snakepit");
  if (!ours) return [];
  const verdicts: Verdict[] = [];
  for (const [id, theirs] of costs) {
    const { label } = CONTESTANTS[id];
    const cpu = [`CPU against ${label}, ×`, ours.cpuUs / theirs.cpuUs] as const;
    const payload = ours.payloadBytesPerSecond / theirs.payloadBytesPerSecond;
    const lateness = [`Lateness p99 against ${label}, ×`, ours.latenessP99Ms / theirs.latenessP99Ms] as const;
    if (id === "socket-io") verdicts.push(below(...cpu, 1), atMost(...lateness, 1));
    if (id !== "colyseus") continue;
    verdicts.push(atMost(...cpu, TARGETS.cpuToColyseus));
    verdicts.push(atMost(`Payload against ${label}, ×`, payload, TARGETS.payloadToColyseus));
  }
  for (const figure of ["payloadBytesPerSecond", "addedKb", "latenessP99Ms"] as const)
    verdicts.push(atMost(LABELS[figure], ours[figure], TARGETS[figure]));
  verdicts.push(atMost(LABELS.driftMsPerSecond, Math.abs(ours.driftMsPerSecond), TARGETS.driftMsPerSecond));
  return verdicts;
}

export const cost: Part = async (options) => {
  const profiles: Profiler.Profile[] = [];
  const results = await interleave(options.only ?? CONTESTANT_IDS, options.runs, async (id, round) => {
    const onProfile = options.profile && id === "snakepit" ? (profile) => profiles.push(profile) : undefined;
    const figures = await measureCost(id, options, onProfile);
    progressOf(`cost ${round}, ${CONTESTANTS[id].label}`, figures);
    return figures;
  });
  // A run that the generator could not keep up with says little about its server.
  const sound = results.flatMap(([id, runs]): [ContestantId, Cost[]][] => {
    const kept = runs.filter((run) => !generatorWasLimit(run));
    if (kept.length < runs.length)
      progress(`${CONTESTANTS[id].label}: ${runs.length - kept.length} of ${runs.length} runs are left out`);
    return kept.length > 0 ? [[id, kept]] : [];
  });
  if (sound.length < results.length)
    throw new Error("The generator was the limit in all of a contestant's runs.");

  const { width, height, tickMs, maxPlayers } = SETTINGS;
  const title = `${options.rooms} rooms of ${maxPlayers} players, ${width}×${height}, ${1000 / tickMs} ticks a second, ${options.turns} turns`;
  printFigures(
    title,
    sound.map(([id, runs]) => [CONTESTANTS[id].label, runs]),
  );
  printProfiles(profiles);
  const costs = new Map(sound.map(([id, runs]) => [id, medians(runs)]));
  if (options.chart) writeFileSync(options.chart, drawChart([...costs], `${title}. Less is better.`));
  return judge(costs);
};
