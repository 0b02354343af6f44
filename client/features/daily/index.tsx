import type { JSX } from "preact";
import { medalFor } from "../../../shared/features/daily/daily.ts";
import { msg } from "../../../shared/words.ts";
import { router } from "../../platform/router.ts";
import type { Feature } from "../../room/feature.tsx";
import { HomeTile, TILE_REFRESH_MS } from "../../ui/home-tile.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { lazy, lazyExtra } from "../../ui/lazy.tsx";
import { t } from "../../words/t.ts";
import { bestOf, dayPath, loadDay } from "./load-day.ts";
import { MedalPicture, Streak } from "./medals.tsx";
import { MAP_NAMES } from "./words.ts";

const DailyPage = lazy(async () => (await import("./daily-page.tsx")).DailyPage);
const DailyRoom = lazy(async () => (await import("./daily-room.tsx")).DailyRoom);
const DailyInvitation = lazyExtra(async () => (await import("./daily-room.tsx")).DailyInvitation);

/** Today's challenge, with the player's score, medal and streak. It leads to the day's page even before they have loaded. */
function DailyTile(): JSX.Element {
  const { value: day } = useLoaded(loadDay, TILE_REFRESH_MS);
  const best = day ? bestOf(day) : 0;
  const medal = day && medalFor(best, day.medals);
  return (
    <HomeTile
      art={<MedalPicture medal={medal ?? "bronze"} earned={day ? !!medal : null} />}
      label={t("Daily challenge")}
      title={best || (day ? t(MAP_NAMES[day.map]) : "…")}
      onClick={() => router.go(dayPath())}
    >
      {day && (day.streak > 0 ? <Streak days={day.streak} brief /> : <small>{t("New today")}</small>)}
    </HomeTile>
  );
}

export const daily: Feature = {
  pages: {
    daily: {
      title: msg("Daily challenge"),
      Page: ({ search }) => <DailyPage key={search} search={search} />,
    },
  },
  HomeTile: DailyTile,
  directorOf: ({ challenge }) =>
    challenge?.kind === "daily"
      ? {
          title: msg("Daily challenge"),
          Screen: DailyRoom,
          Invitation: DailyInvitation,
          soloPath: dayPath({ day: challenge.day }),
        }
      : null,
};
