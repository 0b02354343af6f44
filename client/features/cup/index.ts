import { leadersIn } from "../../../shared/features/cup/cup.ts";
import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import { msg } from "../../../shared/words.ts";
import type { Feature } from "../../room/feature.tsx";
import type { Director } from "../../room/room-props.ts";
import { lazy } from "../../ui/lazy.tsx";
import { t } from "../../words/t.ts";
import { Champions, RunningCup, StartCupButton, TableButton } from "./signposts.tsx";

const CupPage = lazy(async () => (await import("./cup-page.tsx")).CupPage);
const CupScreen = lazy(async () => (await import("./cup-screen.tsx")).CupScreen);
const CupDialog = lazy(async () => (await import("./cup-dialog.tsx")).CupDialog);
const NewCup = lazy(async () => (await import("./new-cup.tsx")).NewCup);

function directorOf({ cup }: RoomInfo): Director | null {
  if (!cup) return null;
  const isUnderWay = cup.stage !== "ceremony";
  return {
    Screen: CupScreen,
    Invitation: isUnderWay ? RunningCup : undefined,
    runsItself: true,
    isUnderWay,
    startsSoon: cup.stage === "card" && !cup.paused,
    title: cup.current.title,
    crowned: { ids: leadersIn(cup.table).map(({ id }) => id), label: t("Leads the cup") },
    othersWatch: cup.finalists.length > 0,
    words: {
      rejoin: t("Rejoin the cup"),
      noScreen: cup.waitingFor === "screen" ? t("The cup waits for it.") : undefined,
    },
  };
}

export const cup: Feature = {
  pages: { cup: { title: msg("The cup"), Page: CupPage } },
  slots: { offers: StartCupButton, honours: Champions, toolbar: TableButton },
  dialogs: { cup: CupDialog, "new-cup": NewCup },
  directorOf,
  fetchAhead: [CupScreen, CupDialog, NewCup],
};
