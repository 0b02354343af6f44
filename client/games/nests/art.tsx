import type { JSX } from "preact";
import { dots, fruit, line, type ModeArt, snake } from "../../board/mode-art.tsx";

const TWIGS = [0, 80, 160, 240, 320, 40, 120, 200, 280];

const egg = (spot: string): JSX.Element => (
  <path
    d={`M${spot}m0-.8c.4 0 .6.6.6.9a.6.6 0 0 1-1.2 0c0-.3.2-.9.6-.9`}
    fill="#ffd45e"
    stroke="#3a2408"
    stroke-width={0.1}
  />
);

export const nestsArt: ModeArt = {
  poster: [
    "#2f8f5b",
    dots("#5c3a1c", 4.8, "3.1 3.6"),
    dots("#b98a4c", 3, "3.1 3.6"),
    TWIGS.map((degrees) => (
      <g transform={`rotate(${degrees} 3.1 3.6)`}>
        {line("M1.3 1.7Q3.6.8 5 3", degrees % 80 ? "#ecc985" : "#a9743a", 0.2)}
      </g>
    )),
    ["3.1 3.1", "2.5 4", "3.7 4"].map(egg),
    fruit("10.8 3.6"),
    snake("orange", "stripes", 6.6, 2.6, 180, "h2V1.1H13"),
    snake("sky", "dots", 9.6, 5.6, 0, "H5.6V4.6"),
    egg("7.8 5.5"),
  ],
  colours: {
    dark: { floor: "#221f24", floorAlt: "#262329", wall: "#54463f", wallTop: "#77655a", outline: "#0f0c10" },
    light: { floor: "#f3e9cd", floorAlt: "#eee2c2", wall: "#6f5a3e", wallTop: "#907853", outline: "#33281a" },
  },
  loadPainter: async () => (await import("./painter.ts")).createPainter,
};
