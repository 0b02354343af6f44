// The horde has a look that no player can choose: a dark body with red spines, horns and slit eyes.
import type { JSX } from "preact";
import { VECTORS } from "../../../shared/rules/geometry.ts";
import { line, type ModeArt, snake } from "../../board/mode-art.tsx";
import type { Costume } from "../../board/snake.ts";
import { HORDE_RED } from "./text.ts";

const BODY = "#45123a";
const EYES = "#ffe14d";

/** `size` is 1 for a raider. */
function costume(size: number): Costume {
  const girth = (size - 1) * 0.2;
  return {
    skin: BODY,
    girth,
    outline: [HORDE_RED, 0.08],
    fringe: { ink: HORDE_RED, width: 1.12 + 3 * girth, cap: "butt", dash: [0.12 * size, 0.4 * size] },
    marking: { ink: HORDE_RED, width: 0.16 * size, cap: "round", dash: [0, 0.52 * size] },
    paintHead(context, head, facing) {
      const [ax, ay] = VECTORS[facing];
      const skull = new Path2D("M.62 0L.3.42-.1.5-.72.7-.42.24V-.24L-.72-.7-.1-.5.3-.42z");
      context.save();
      context.transform(ax * size, ay * size, -ay * size, ax * size, ...head);
      context.lineWidth = 0.16;
      context.strokeStyle = HORDE_RED;
      context.stroke(skull);
      context.fill(skull);
      context.fillStyle = EYES;
      context.fill(new Path2D("M.36.06L.08.36-.16.3zM.36-.06L.08-.36-.16-.3z"));
      context.restore();
    },
  };
}

const raider = (x: number, y: number, degrees: number, body: string): JSX.Element[] => [
  line(`M${x} ${y}${body}`, "#1d1022", 0.85),
  <g transform={`translate(${x} ${y})rotate(${degrees})`}>
    <path d="M.8 0L.2.5-.8.8-.4 0-.8-.8.2-.5z" fill="#1d1022" />
    <path d="M.4.08L0 .4-.1.1zM.4-.08L0-.4-.1-.1z" fill={EYES} />
  </g>,
];

export const hordeArt: ModeArt = {
  poster: [
    "#a3202f",
    raider(3, 1.2, 0, "H-1"),
    raider(2.4, 5.6, 0, "H1V8"),
    raider(9.2, 5.8, 180, "H13"),
    <g transform="scale(1.7)">{raider(5.6, 1.2, 180, "h1V-1")}</g>,
    snake("yellow", "plain", 7, 2.8, 0, "H5.4V1.4"),
    snake("sky", "dots", 4, 4.2, 180, "h2.4v1.5"),
  ],
  costumes: { raider: costume(1), giant: costume(1.7) },
};
