import { msg } from "../../../shared/words.ts";
import type { Feature } from "../../room/feature.tsx";
import { lazy } from "../../ui/lazy.tsx";

const ReplayScreen = lazy(async () => (await import("./replay-screen.tsx")).ReplayScreen);

export const replay: Feature = {
  pages: { replay: { title: msg("Replay"), Page: ({ id }) => <ReplayScreen matchId={id || null} /> } },
  homeLink: { icon: "play", label: msg("Open a replay"), path: "/replay" },
};
