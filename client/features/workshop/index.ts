import { msg } from "../../../shared/words.ts";
import type { Feature } from "../../room/feature.tsx";
import { lazy } from "../../ui/lazy.tsx";

const Workshop = lazy(async () => (await import("./workshop.tsx")).Workshop);

export const workshop: Feature = {
  pages: { workshop: { title: msg("Workshop"), Page: Workshop } },
  homeLink: { icon: "code", label: msg("Program a snake"), path: "/workshop" },
};
