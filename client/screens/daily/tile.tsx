import type { JSX } from "preact";
import { medalFor } from "../../../shared/protocol/daily.ts";
import { router } from "../../platform/router.ts";
import { useLoaded } from "../parts/hooks.ts";
import { bestOf, loadDay } from "./load-day.ts";
import { MedalDisc, Streak } from "./medals.tsx";
import { TWIST_LINES } from "./words.ts";

/** Today's challenge, with the player's medal and streak. It leads to the day's page even before they have loaded. */
export function DailyTile(): JSX.Element {
  const { value: day } = useLoaded(loadDay);
  const medal = day && medalFor(bestOf(day), day.medals);
  return (
    <button type="button" class="daily-tile" onClick={() => router.go("/daily")}>
      {medal ? <MedalDisc medal={medal} /> : <span class="medal-disc" aria-hidden="true" />}
      <span>
        <b>Daily challenge</b>
        <span class="quiet small">{day ? TWIST_LINES[day.twist] : "A new course every day."}</span>
        {day && <Streak days={day.streak} />}
      </span>
    </button>
  );
}
