// Snakes drawn in SVG, for everywhere but the board. One unit is one cell.
import type { JSX } from "preact";
import type { Hat, Look } from "../../shared/protocol/constants.ts";
import { HAT, HAT_SHAPES } from "./hats.ts";
import { CRESTS, lookOf, MARKINGS, SNAKE_COLOURS } from "./palette.ts";
import "./swatch.css";

const OUTLINE = "#10202a";

interface SnakeFigureProps {
  of: Look & { team?: number | null; hat?: Hat | null };
  /** Where the head is, and how many degrees it is turned from facing right. */
  head: readonly [x: number, y: number, degrees: number];
  /** The rest of an SVG path that runs from the head to the tail. */
  body: string;
}

export function SnakeFigure({ of, head: [x, y, degrees], body }: SnakeFigureProps): JSX.Element {
  const { colour, pattern } = lookOf(of);
  const { ink, width, cap, dash } = MARKINGS[pattern];
  const skin = SNAKE_COLOURS[colour];
  const d = `M${x} ${y}${body}`;
  return (
    <g fill="none" stroke-linecap="round" stroke-linejoin="round">
      <path d={d} stroke={OUTLINE} stroke-width=".88" />
      <circle cx={x} cy={y} r=".53" fill={OUTLINE} />
      <path d={d} stroke={skin} stroke-width=".76" />
      <path d={d} stroke={ink} stroke-width={width} stroke-linecap={cap} stroke-dasharray={dash.join(" ")} />
      <g transform={`translate(${x} ${y})rotate(${degrees})`}>
        <path d={CRESTS[colour][0]} fill={skin} stroke={OUTLINE} stroke-width=".06" />
        <circle r=".47" fill={skin} />
        <path d="M.13-.24h0M.13.24h0" stroke="#fff" stroke-width=".38" />
        <path d="M.2-.24h0M.2.24h0" stroke={OUTLINE} stroke-width=".2" />
      </g>
      {of.hat && (
        <g class="hat" transform={`translate(${x - HAT.size / 2} ${y - HAT.rise})scale(${HAT.size / 24})`}>
          {HAT_SHAPES[of.hat].map(([path, fill]) => (
            <path key={path} d={path} fill={fill} stroke={OUTLINE} />
          ))}
        </g>
      )}
    </g>
  );
}

/** A short piece of someone's snake, with the letter that it wears in its team. */
export function Swatch({
  of,
  letter,
}: Pick<SnakeFigureProps, "of"> & { letter?: string | null }): JSX.Element {
  return (
    <svg class="swatch" viewBox="0 0 2.7 1.1" overflow="visible" aria-hidden="true">
      <SnakeFigure of={of} head={[2.15, 0.55, 0]} body="H.5" />
      {letter && (
        <>
          <circle cx="1.05" cy=".55" r=".58" fill="#fff" />
          <text x="1.05" y=".92" fill={OUTLINE}>
            {letter}
          </text>
        </>
      )}
    </svg>
  );
}

/** The whole of someone's snake, sitting up. */
export function Portrait({ of }: Pick<SnakeFigureProps, "of">): JSX.Element {
  return (
    <svg class="portrait" viewBox="0 0 4 3.4" overflow="visible" aria-hidden="true">
      <SnakeFigure of={of} head={[2.9, 0.6, 0]} body="H1.7a.55.55 0 0 0 0 1.1h1a.55.55 0 0 1 0 1.1H.7" />
    </svg>
  );
}
