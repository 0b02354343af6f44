import { CONTESTANTS, type ContestantId } from "../contestants.ts";
import { LABELS } from "./figures.ts";
import { format } from "./output.ts";

const PANELS = ["cpuUs", "payloadBytesPerSecond", "addedKb"] as const;
const LAYOUT = { margin: 16, names: 84, panel: 240, bar: 170, heading: 44, row: 28, thickness: 18 };
const COLOURS = { paper: "#fff", ink: "#1f2328", ours: "#e8730c", others: "#9aa4af" };

type Results = [ContestantId, Record<(typeof PANELS)[number], number>][];

const text = (x: number, y: number, words: string, attributes = ""): string =>
  `<text x="${x}" y="${y}"${attributes}>${words}</text>`;
const rowTop = (row: number): number => LAYOUT.heading + row * LAYOUT.row;
const baseline = (row: number): number => rowTop(row) + 14;
const panelLeft = (panel: number): number => LAYOUT.margin + LAYOUT.names + panel * LAYOUT.panel;

function drawPanel(results: Results, figure: (typeof PANELS)[number], left: number): string[] {
  const largest = Math.max(...results.map(([, figures]) => figures[figure]));
  const bars = results.flatMap(([id, figures], row) => {
    const width = Math.max(1, Math.round((LAYOUT.bar * figures[figure]) / largest));
    const fill = id === "snakepit" ? COLOURS.ours : COLOURS.others;
    return [
      `<rect x="${left}" y="${rowTop(row)}" width="${width}" height="${LAYOUT.thickness}" fill="${fill}"/>`,
      text(left + width + 6, baseline(row), format(figures[figure])),
    ];
  });
  return [text(left, baseline(-1), LABELS[figure], ' font-weight="bold"'), ...bars];
}

/** Bars from zero, on a background of its own so that it reads on a dark page too. */
export function drawChart(results: Results, caption: string): string {
  const [width, height] = [panelLeft(PANELS.length), baseline(results.length) + LAYOUT.margin];
  const shapes = [
    `<title>${caption}</title>`,
    `<rect width="${width}" height="${height}" rx="6" fill="${COLOURS.paper}"/>`,
    ...results.map(([id], row) => text(LAYOUT.margin, baseline(row), CONTESTANTS[id].label)),
    ...PANELS.flatMap((figure, panel) => drawPanel(results, figure, panelLeft(panel))),
    text(LAYOUT.margin, baseline(results.length), caption, ' font-size="11"'),
  ];
  const frame = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const type = `font-family="system-ui, sans-serif" font-size="13" fill="${COLOURS.ink}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" role="img" ${frame} ${type}>\n  ${shapes.join("\n  ")}\n</svg>\n`;
}
