// Adds rooms to one server until ticks come late. It has no target.
import { CONTESTANTS, type ContestantId } from "../contestants.ts";
import { type Figures, fullRooms, trial } from "../harness/trial.ts";
import { generatorWasLimit, printTable, progress, progressOf } from "../report/output.ts";
import { TARGETS } from "../report/targets.ts";
import type { Options, Part } from "./part.ts";

/** Of `--rooms`. The steps must end well before the first rooms' three-minute round does. */
const STEPS = [0.5, 1, 1.25, 1.5, 1.75, 2, 2.5, 3];
const LONGEST = { warmup: 10, seconds: 5 };

function climb(id: ContestantId, { rooms, warmup, seconds, turns }: Options) {
  const { label } = CONTESTANTS[id];
  const timing = { warmup: Math.min(warmup, LONGEST.warmup), seconds: Math.min(seconds, LONGEST.seconds) };
  return trial(id, async (measure) => {
    let held: (Figures & { rooms: number }) | undefined;
    const row = (ending: string) => [
      label,
      ...[held?.rooms, held?.players].map((count) => String(count ?? 0)),
      ...[held?.latenessP99Ms, held?.serverCorePercent].map((figure) => figure ?? NaN),
      ending,
    ];
    for (const share of STEPS) {
      const load = fullRooms(Math.ceil(rooms * share), turns);
      // An overloaded server may drop its players, which must not cost the steps that held.
      const figures = await measure(load, timing).catch((error: Error) => {
        if (!held) throw error;
        progress(error.message);
      });
      if (!figures) return row(`a fault, at ${load.rooms} rooms`);
      progressOf(`ramp, ${label}, ${load.rooms} rooms`, figures);
      const holds = figures.latenessP99Ms <= TARGETS.latenessP99Ms;
      if (!holds)
        return row(`${generatorWasLimit(figures) ? "the generator" : "the server"}, at ${load.rooms} rooms`);
      held = { ...figures, rooms: load.rooms };
    }
    return row("its last step; raise --rooms");
  });
}

export const ramp: Part = async (options) => {
  const rows: (string | number)[][] = [
    ["", "Rooms", "Players", "p99, ms", "Core, %", "The ramp was ended by"],
  ];
  for (const id of options.only ?? ["snakepit"]) rows.push(await climb(id, options));
  printTable(`The largest load with p99 lateness at most ${TARGETS.latenessP99Ms} ms`, rows);
  return [];
};
