import type { JSX } from "preact";
import { nextStage } from "../../../shared/features/ladder/progress.ts";
import { STAGES, type Stage } from "../../../shared/features/ladder/stages.ts";
import { msg } from "../../../shared/words.ts";
import { router } from "../../platform/router.ts";
import type { Feature } from "../../room/feature.tsx";
import { HomeTile, TILE_REFRESH_MS } from "../../ui/home-tile.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { lazy, lazyExtra } from "../../ui/lazy.tsx";
import { t } from "../../words/t.ts";
import { Face } from "./face.tsx";
import { fetchProgress, LADDER_PATH, stagePath } from "./routes.ts";
import { Stars } from "./stars.tsx";

const LadderPage = lazy(async () => (await import("./ladder-page.tsx")).LadderPage);
const StageRoom = lazy(async () => (await import("./in-room.tsx")).StageRoom);
const StageInvitation = lazyExtra(async () => (await import("./in-room.tsx")).StageInvitation);

/** The next rival, or the last for someone who has every star. */
function LadderTile(): JSX.Element {
  const { value: progress, error } = useLoaded(fetchProgress, TILE_REFRESH_MS);
  if (!progress && !error) return <span />;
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

export const ladder: Feature = {
  pages: { ladder: { title: msg("The ladder"), Page: LadderPage } },
  HomeTile: LadderTile,
  directorOf: ({ challenge }) =>
    challenge?.kind === "stage"
      ? {
          Screen: StageRoom,
          Invitation: StageInvitation,
          soloPath: `${LADDER_PATH}/${challenge.stage}`,
          words: { leaving: t("An attempt that you leave earns no stars.") },
        }
      : null,
};
