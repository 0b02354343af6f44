import { msg } from "../../../shared/words.ts";
import type { Feature } from "../../room/feature.tsx";
import { lazy, lazyExtra } from "../../ui/lazy.tsx";

const page = () => import("./page/club-page.tsx");
const doors = () => import("./page/doors.tsx");
const shelf = () => import("./shelf/tiles.tsx");

const ClubPage = lazy(async () => (await page()).ClubPage);
const ClubDialog = lazy(async () => (await page()).ClubDialog);
const LobbyDoor = lazyExtra(async () => (await doors()).LobbyDoor);
const ResultsDoor = lazyExtra(async () => (await doors()).ResultsDoor);
const Stakes = lazyExtra(async () => (await import("./rivalry/stakes.tsx")).Stakes);
const RecapDialog = lazy(async () => (await import("./recap/recap.tsx")).RecapDialog);
const ShelfTiles = lazyExtra(async () => (await shelf()).ShelfTiles);
const RuleButtons = lazyExtra(async () => (await shelf()).RuleButtons);

export const club: Feature = {
  pages: { club: { title: msg("The club"), Page: ClubPage } },
  slots: {
    games: ShelfTiles,
    rules: RuleButtons,
    honours: LobbyDoor,
    matchLinks: ResultsDoor,
    stakes: Stakes,
  },
  dialogs: { club: ClubDialog, recap: RecapDialog },
  fetchAhead: [ShelfTiles, RuleButtons, LobbyDoor, ResultsDoor, Stakes],
};
