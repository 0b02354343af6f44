import { dots, fruit, line, type ModeArt, snake } from "../../board/mode-art.tsx";

const EGGS = ["3.2 3.1", "2.5 3.9", "3.7 4"];

export const nestsArt: ModeArt = {
  poster: [
    "#2f8f5b",
    dots("#6b4423", 5, "3.1 3.6"),
    <circle
      cx={3.1}
      cy={3.6}
      r={2}
      fill="#2b1a0d"
      stroke="#d6a65c"
      stroke-width={0.7}
      stroke-dasharray="1.3 .27"
    />,
    EGGS.map((spot) => [line(`M${spot}v-.2`, "#3a2408", 1.2), line(`M${spot}v-.2`, "#ffd45e", 1)]),
    fruit("10.8 3.6"),
    snake("orange", "stripes", 6.6, 2.6, 180, "h2V1.1H13"),
    snake("sky", "dots", 9.6, 5.6, 0, "H5.6V4.6"),
    line("M7.8 5.6v-.2", "#3a2408", 1.2),
    line("M7.8 5.6v-.2", "#ffd45e", 1),
  ],
  colours: {
    dark: { floor: "#221f24", floorAlt: "#262329", wall: "#54463f", wallTop: "#77655a", outline: "#0f0c10" },
    light: { floor: "#f3e9cd", floorAlt: "#eee2c2", wall: "#6f5a3e", wallTop: "#907853", outline: "#33281a" },
  },
  loadPainter: async () => (await import("./painter.ts")).createPainter,
};
