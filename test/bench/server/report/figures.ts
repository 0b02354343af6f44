import type { Figures } from "../harness/trial.ts";
import { median } from "../statistics.ts";
import { format, generatorWasLimit, printTable } from "./output.ts";

export const LABELS = {
  cpuUs: "CPU per player-tick, µs",
  userUs: "  user",
  systemUs: "  system",
  serverCorePercent: "Server's core, %",
  payloadBytesPerSecond: "Payload per player, B/s",
  framedBytesPerSecond: "  with WebSocket headers",
  addedKb: "Memory per added player, KB",
  addedWithYoungKb: "  with V8's young generation",
  rssKb: "Whole RSS, KB",
  liveHeapKb: "Live heap after a collection, KB",
  latenessP50Ms: "Lateness p50, ms",
  latenessP99Ms: "Lateness p99, ms",
  driftMsPerSecond: "Drift, ms a second",
  ticksPerSecond: "Ticks a second",
  receivedPerSecond: "Frames to a player a second",
  sentPerSecond: "Messages from a player a second",
  eatsPerMinute: "Eats a room-minute",
  deathsPerMinute: "Deaths a room-minute",
  livingSnakes: "Living snakes a room",
  meanLength: "Mean length",
  generatorCorePercent: "Generator's core, %",
  generatorDelayP99Ms: "Generator's own delay p99, ms",
  generatorLongestDelayMs: "  its longest",
  otherWorkPercent: "Other work on the cores, %",
  stolenPercent: "Taken from the cores by their host, %",
  fillSeconds: "Time to seat everyone, s",
};

/** One column of medians for each heading's runs. */
export function printFigures(title: string, columns: [heading: string, runs: Figures[]][]): void {
  const row = (label: string, cell: (runs: Figures[]) => string | number) => [
    label,
    ...columns.map(([, runs]) => cell(runs)),
  ];
  const cpuRange = (runs: Figures[]) =>
    [Math.min, Math.max].map((pick) => format(pick(...runs.map(({ cpuUs }) => cpuUs)))).join("–");
  printTable(title, [
    ["", ...columns.map(([heading]) => heading)],
    ...Object.entries(LABELS)
      .filter(([name]) => columns.every(([, runs]) => name in runs[0]))
      .map(([name, label]) => row(label, (runs) => median(runs.map((run) => run[name])))),
    row("CPU over the runs, µs", cpuRange),
    row(
      "Runs limited by the generator",
      (runs) => `${runs.filter(generatorWasLimit).length} of ${runs.length}`,
    ),
  ]);
}
