// Progress goes to standard error and results to standard output, so that the results can be saved alone.
import type { Figures } from "../harness/trial.ts";

/** Past any of these, the generator's own queue may be what makes ticks look late. */
const GENERATOR_LIMITS = { generatorCorePercent: 85, generatorDelayP99Ms: 5, generatorLongestDelayMs: 50 };
/** Of one core. The kernel's own share of the load stays below this. */
const QUIET_PERCENT = 25;

/** About three significant digits. */
export function format(value: number): string {
  if (!Number.isFinite(value)) return "–";
  const size = Math.abs(value);
  const digits = size >= 100 || size === 0 ? 0 : size >= 10 ? 1 : 2;
  return value.toLocaleString("en", { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export function generatorWasLimit(figures: Figures): boolean {
  return Object.entries(GENERATOR_LIMITS).some(([name, limit]) => figures[name] > limit);
}

export function progress(text: string): void {
  const clock = new Date(performance.now()).toISOString().slice(14, 19);
  console.error(`[${clock}] ${text}`);
}

export function progressOf(what: string, figures: Figures): void {
  const { cpuUs, latenessP99Ms, serverCorePercent, generatorCorePercent, otherWorkPercent } = figures;
  progress(
    `${what}: ${format(cpuUs)} µs a player-tick, p99 ${format(latenessP99Ms)} ms late, ` +
      `server ${format(serverCorePercent)}%, generator ${format(generatorCorePercent)}%, ` +
      `stolen ${format(figures.stolenPercent)}%` +
      (generatorWasLimit(figures) ? "; THE GENERATOR WAS THE LIMIT" : "") +
      (otherWorkPercent > QUIET_PERCENT ? "; THE MACHINE WAS BUSY" : ""),
  );
}

/** As Markdown, ready for the docs. The first row is the heading. */
export function printTable(title: string, rows: (string | number)[][]): void {
  const texts = rows.map((row) => row.map((cell) => (typeof cell === "number" ? format(cell) : cell)));
  const widths = texts[0].map((_, column) => Math.max(3, ...texts.map((row) => row[column].length)));
  const lines = texts
    .toSpliced(
      1,
      0,
      widths.map((width) => "-".repeat(width)),
    )
    .map((row) => {
      const cells = row.map((text, column) => text[column === 0 ? "padEnd" : "padStart"](widths[column]));
      return `| ${cells.join(" | ")} |`;
    });
  console.log(`\n${title}\n\n${lines.join("\n")}\n`);
}
