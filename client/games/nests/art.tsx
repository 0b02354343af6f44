// How Nests looks on the page.
import { line, type ModeArt } from "../../board/mode-art.tsx";

export const nestsArt: ModeArt = { poster: ["#8a5a2b", line("M2 3.5H10", "#ffe14d", 0.85)] };
