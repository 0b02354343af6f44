import type { JSX } from "preact";
import { medalFor } from "../../../shared/features/daily/daily.ts";
import { router } from "../../platform/router.ts";
import { HomeTile } from "../../ui/home-tile.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { t } from "../../words/t.ts";
import { bestOf, loadDay } from "./load-day.ts";
import { MedalPicture, Streak } from "./medals.tsx";
import { MAP_NAMES } from "./words.ts";

/** Today's challenge, with the player's score, medal and streak. It leads to the day's page even before they have loaded. */
export function DailyTile(): JSX.Element {
  const { value: day } = useLoaded(loadDay);
  const best = day ? bestOf(day) : 0;
  const medal = day && medalFor(best, day.medals);
  return (
    <HomeTile
      art={<MedalPicture medal={medal ?? "bronze"} earned={!!medal} />}
      label={t("Daily challenge")}
      title={best || (day ? t(MAP_NAMES[day.map]) : "…")}
      onClick={() => router.go("/daily")}
    >
      {day && (day.streak > 0 ? <Streak days={day.streak} brief /> : <small>{t("New today")}</small>)}
    </HomeTile>
  );
}
