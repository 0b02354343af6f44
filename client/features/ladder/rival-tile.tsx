import type { JSX } from "preact";
import { nextStage, type Progress } from "../../../shared/features/ladder/progress.ts";
import { STAGES, type Stage } from "../../../shared/features/ladder/stages.ts";
import { router } from "../../platform/router.ts";
import { HomeTile } from "../../ui/home-tile.tsx";
import { t } from "../../words/t.ts";
import { Face } from "./face.tsx";
import { stagePath } from "./routes.ts";
import { Stars } from "./stars.tsx";

/** The next rival, or the last for someone who has every star. There is no `progress` if the server cannot be reached. */
export function RivalTile({ progress }: { progress: Progress | undefined }): JSX.Element {
  const next = nextStage(progress?.stages ?? {});
  const stage = next ?? (STAGES.at(-1) as Stage);
  return (
    <HomeTile
      art={<Face stage={stage} />}
      label={progress ? (next ? t("Next rival") : t("All beaten")) : t("The ladder")}
      title={<span translate={false}>{progress ? stage.rival.name : "…"}</span>}
      onClick={() => router.go(stagePath(progress && next))}
    >
      {progress && <Stars stage={stage} progress={progress} />}
    </HomeTile>
  );
}
