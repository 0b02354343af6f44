import { msg } from "../../../shared/words.ts";
import type { Feature } from "../../room/feature.tsx";
import { lazy } from "../../ui/lazy.tsx";
import { ScoresLink } from "./link.tsx";

const Scores = lazy(async () => (await import("./scores.tsx")).Scores);

export const scores: Feature = {
  pages: { scores: { title: msg("Scores"), Page: Scores } },
  homeLink: { icon: "trophy", label: msg("Scores"), path: "/scores" },
  slots: { matchLinks: ScoresLink },
};
