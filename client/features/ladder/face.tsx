// The rivals' portraits, put together from a few parts in a square of 24.
import type { JSX } from "preact";
import type { Stage, StageId } from "../../../shared/features/ladder/stages.ts";
import { MARKINGS, SNAKE_COLOURS } from "../../board/palette.ts";

const INK = "#10202a";

/** Each is drawn over two round eyes: lids in the skin's colour, or brows. */
const EYES = {
  wide: "",
  sleepy: "M5.2 10a3 3 0 0 1 6 0zM12.8 10a3 3 0 0 1 6 0z",
  fierce: "M5 7.2l6.4 2.6V6.5H5zM19 7.2l-6.4 2.6V6.5H19z",
  worried: "M5 9l5.5-2.5H5zM19 9l-5.5-2.5H19z",
  winking: "M12.8 10a3 3 0 1 1 6 0 3 3 0 1 1-6 0M13.5 10.5q2.3-2 4.6 0",
};

const MOUTHS = {
  smile: [["M8.5 15.5q3.5 3 7 0", "none"]],
  grin: [["M7.5 15h9q-.5 4-4.5 4t-4.5-4z", "#fff"]],
  tongue: [
    ["M11 16.5v4l-1 2 2-1 2 1-1-2v-4z", "#ff5d73"],
    ["M8.5 15.5q3.5 2.4 7 0", "none"],
  ],
  fangs: [["M7.5 15.5h9M8.5 15.5l1 3.2 1.2-3.2M13.3 15.5l1.2 3.2 1-3.2", "#fff"]],
  smirk: [["M9 16.8q4 .8 7-2", "none"]],
  gasp: [["M12 15a1.7 1.7 0 1 0 .01 0z", INK]],
} as const;

const EXTRAS = {
  none: ["", "none"],
  cheeks: ["M5.5 13.5a1.2 1.2 0 1 0 .01 0zM18.5 13.5a1.2 1.2 0 1 0 .01 0z", "#ff9aa8"],
  tuft: ["M10 4.5L8 1l3 1.5L12 .6l1 1.9L16 1l-2 3.5z", "#ffb347"],
  glasses: ["M4.5 10a3.7 3.7 0 1 1 7.4 0 3.7 3.7 0 1 1 7.6 0M4.5 10H2.5M19.5 10h2", "none"],
  headband: ["M4.5 6.2q7.5-2.4 15 0l-2-2.2q-5.5-2-11 0zM19 6l4-2v4z", "#fff"],
  patch: ["M15.8 7a3 3 0 1 0 .01 0zM8 4l13 9", INK],
  moustache: ["M12 13.5q-3-1-6.5 1.5 4 1.5 6.5-.5 2.5 2 6.5.5Q15 12.5 12 13.5z", INK],
  horns: ["M6.5 5.5L3.5 1l6 3zM17.5 5.5l3-4.5-6 3z", "#fff3d6"],
  flower: ["M18 1.5l1.2 1.7 2 .5-1.2 1.7.1 2.1-2.1-.7-2 .7V5.4l-1.2-1.7 2-.5z", "#ffd54a"],
  crown: ["M7.5 5L6.5 1l3.2 1.8L12 .6l2.3 2.2L17.5 1l-1 4z", "#ffd54a"],
} as const;

const FACES: Record<StageId, [keyof typeof EYES, keyof typeof MOUTHS, keyof typeof EXTRAS]> = {
  fruit: ["sleepy", "smile", "cheeks"],
  edges: ["wide", "smile", "flower"],
  obstacles: ["wide", "grin", "cheeks"],
  portals: ["worried", "tongue", "none"],
  boost: ["wide", "grin", "headband"],
  "cut-offs": ["fierce", "fangs", "none"],
  pickups: ["winking", "tongue", "tuft"],
  walls: ["sleepy", "gasp", "moustache"],
  trails: ["fierce", "grin", "tuft"],
  remains: ["wide", "tongue", "glasses"],
  "head-on": ["fierce", "smirk", "patch"],
  frenzy: ["winking", "grin", "headband"],
  space: ["fierce", "fangs", "horns"],
  hunger: ["sleepy", "smirk", "flower"],
  champion: ["fierce", "smirk", "crown"],
  turf: ["winking", "smirk", "moustache"],
  nests: ["worried", "grin", "patch"],
};

export function Face({ stage: { id, rival } }: { stage: Stage }): JSX.Element {
  const [eyes, mouth, extra] = FACES[id];
  const skin = SNAKE_COLOURS[rival.colour];
  const { ink, width, cap, dash } = MARKINGS[rival.pattern];
  const neck = "M12 16q0 5.5 8 5";
  return (
    <svg class="face" viewBox="0 0 24 24" aria-hidden="true">
      <g fill="none" stroke={INK} stroke-width=".8" stroke-linecap="round" stroke-linejoin="round">
        <path d={neck} stroke-width="5.6" />
        <path d={neck} stroke={skin} stroke-width="4.2" />
        <path
          d={neck}
          stroke={ink}
          stroke-width={5 * width}
          stroke-linecap={cap}
          stroke-dasharray={dash.map((cells) => 5 * cells).join(" ")}
        />
        <ellipse cx="12" cy="11.8" rx="9.5" ry="8.3" fill={skin} />
        <path d="M8.2 7a3 3 0 1 0 .01 0zM15.8 7a3 3 0 1 0 .01 0z" fill="#fff" />
        <path d="M8.7 10.5h0M15.3 10.5h0" stroke-width="2.8" />
        {[[EYES[eyes], skin], ...MOUTHS[mouth], EXTRAS[extra]].map(([path, fill]) => (
          <path key={path} d={path} fill={fill} />
        ))}
      </g>
    </svg>
  );
}
