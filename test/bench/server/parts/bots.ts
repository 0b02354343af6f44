// Do computer snakes make ticks late?
import type { Profiler } from "node:inspector";
import { trial } from "../harness/trial.ts";
import { printFigures } from "../report/figures.ts";
import { progressOf } from "../report/output.ts";
import { printProfiles } from "../report/profile.ts";
import { atMost, TARGETS } from "../report/targets.ts";
import { medians } from "../statistics.ts";
import { interleave, type Part } from "./part.ts";

export const bots: Part = async (options) => {
  const load = { rooms: Math.ceil(options.rooms / 2), people: 1, bots: 3, turns: options.turns };
  const profiles: Profiler.Profile[] = [];
  const onProfile = options.profile ? (profile: Profiler.Profile) => profiles.push(profile) : undefined;
  const results = await interleave(["Snakepit"], options.runs, async (_, round) => {
    const figures = await trial("snakepit", (measure) => measure(load, options, onProfile));
    progressOf(`bots ${round}`, figures);
    return figures;
  });
  printFigures(`${load.rooms} rooms of one person and ${load.bots} medium bots`, results);
  printProfiles(profiles);
  return [atMost("Lateness p99 with bots, ms", medians(results[0][1]).latenessP99Ms, TARGETS.latenessP99Ms)];
};
