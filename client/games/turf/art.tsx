import type { JSX } from "preact";
import { type ModeArt, snake } from "../../board/mode-art.tsx";

const land = (d: string, fill: string, stroke: string): JSX.Element => (
  <path d={d} fill={fill} stroke={stroke} stroke-width=".24" stroke-linejoin="round" />
);

export const turfArt: ModeArt = {
  poster: [
    "#28304d",
    land("M13 3.6H10V2.4H7.4V-1H13z", "#b8689c", "#f7c4e0"),
    land("M13 5H9.6v1H8v2h5z", "#3f94cc", "#b5e2fb"),
    land("M-1 1H3.2V3.4h1V8H-1z", "#e89c26", "#fff"),
    <path d="M3.6 1.7H8.6V4.6" fill="none" stroke="#fff" stroke-width=".26" stroke-dasharray=".5 .4" />,
    snake("orange", "plain", 5.5, 4.8, 180, "H8.6V4"),
  ],
  // Plain paper, on which every side's colour shows.
  colours: {
    dark: { floor: "#161b2c", floorAlt: "#191f32", wall: "#3a4468", wallTop: "#505c88", outline: "#090c16" },
    light: { floor: "#f3efe4", floorAlt: "#ede8da", wall: "#5b6280", wallTop: "#787f9e", outline: "#252a40" },
  },
  loadPainter: async () => (await import("./painter.ts")).createPainter,
};
