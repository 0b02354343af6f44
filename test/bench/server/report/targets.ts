import { format, printTable } from "./output.ts";

export const TARGETS = {
  cpuToColyseus: 0.85,
  payloadBytesPerSecond: 175,
  payloadToColyseus: 0.25,
  addedKb: 35,
  latenessP99Ms: 10,
  /** "None", as nearly as a few seconds can show it. A plain `setInterval` loses many times this. */
  driftMsPerSecond: 0.1,
  /** "Does not grow", with room for caches and noise. Area and length change tenfold or more. */
  tickGrowth: 1.5,
  startMs: 1000,
};

export interface Verdict {
  figure: string;
  value: number;
  target: string;
  met: boolean;
}

export function atMost(figure: string, value: number, limit: number): Verdict {
  return { figure, value, target: `≤ ${format(limit)}`, met: value <= limit };
}

export function below(figure: string, value: number, limit: number): Verdict {
  return { figure, value, target: `< ${format(limit)}`, met: value < limit };
}

export function printVerdicts(verdicts: Verdict[]): void {
  if (verdicts.length === 0) return;
  printTable("Snakepit's targets", [
    ["Figure", "Measured", "Target", ""],
    ...verdicts.map(({ figure, value, target, met }) => [figure, value, target, met ? "met" : "MISSED"]),
  ]);
}
