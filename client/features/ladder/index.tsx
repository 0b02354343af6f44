import type { JSX } from "preact";
import { msg } from "../../../shared/words.ts";
import type { Feature } from "../../room/feature.tsx";
import { TILE_REFRESH_MS } from "../../ui/home-tile.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { lazy, lazyExtra } from "../../ui/lazy.tsx";
import { t } from "../../words/t.ts";
import { fetchProgress, LADDER_PATH } from "./routes.ts";

const LadderPage = lazy(async () => (await import("./ladder-page.tsx")).LadderPage);
const StageRoom = lazy(async () => (await import("./in-room.tsx")).StageRoom);
const StageInvitation = lazyExtra(async () => (await import("./in-room.tsx")).StageInvitation);
const RivalTile = lazyExtra(async () => (await import("./rival-tile.tsx")).RivalTile);

/** Keeps the tile's place while the stages and the player's progress are fetched side by side. */
function LadderTile(): JSX.Element {
  const { value: progress, error } = useLoaded(fetchProgress, TILE_REFRESH_MS);
  const hasArrived = !!useLoaded(RivalTile.fetch).value;
  return hasArrived && (progress || error) ? <RivalTile progress={progress} /> : <span />;
}

export const ladder: Feature = {
  pages: { ladder: { title: msg("The ladder"), Page: LadderPage } },
  HomeTile: LadderTile,
  directorOf: ({ challenge }) =>
    challenge?.kind === "stage"
      ? {
          title: msg("The ladder"),
          Screen: StageRoom,
          Invitation: StageInvitation,
          soloPath: `${LADDER_PATH}/${challenge.stage}`,
          words: { leaving: t("An attempt that you leave earns no stars.") },
        }
      : null,
};
