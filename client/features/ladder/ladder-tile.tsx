import type { JSX } from "preact";
import { nextStage } from "../../../shared/features/ladder/progress.ts";
import { STAGES, type Stage } from "../../../shared/features/ladder/stages.ts";
import { fetchProgress } from "../../platform/progress.ts";
import { router } from "../../platform/router.ts";
import { HomeTile } from "../../ui/home-tile.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { t } from "../../words/t.ts";
import { Face } from "./face.tsx";
import { stagePath } from "./paths.ts";
import { Stars } from "./stars.tsx";

/** The next rival, or the last for someone who has every star. */
export function LadderTile(): JSX.Element {
  const { value: progress, error } = useLoaded(fetchProgress);
  if (!progress && !error) return <span />;
  const next = nextStage(progress?.stages ?? {});
  const stage = next ?? (STAGES.at(-1) as Stage);
  return (
    <HomeTile
      art={<Face stage={stage} />}
      label={next ? t("Next rival") : t("All beaten")}
      title={<span translate={false}>{stage.rival.name}</span>}
      onClick={() => router.go(stagePath(progress && next))}
    >
      <Stars stage={stage} progress={progress} />
    </HomeTile>
  );
}
