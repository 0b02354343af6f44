import type { Feature } from "../../room/feature.tsx";
import { lazy, lazyExtra } from "../../ui/lazy.tsx";

const Stakes = lazyExtra(async () => (await import("./rivalry/stakes.tsx")).Stakes);
const RecapDialog = lazy(async () => (await import("./recap/recap.tsx")).RecapDialog);

export const club: Feature = {
  slots: { stakes: Stakes },
  dialogs: { recap: RecapDialog },
  fetchAhead: [Stakes],
};
