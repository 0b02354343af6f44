import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { MAX_RANKED_PAUSES } from "../../../shared/rules/ranking.ts";
import { MenuLayout } from "../../menu/menu-layout.tsx";
import { OwnProfile } from "../../menu/profile.tsx";
import { ApiError } from "../../platform/api.ts";
import { hostRoom } from "../../room/entering.ts";
import { MapPreview } from "../../room/lobby/map-preview.tsx";
import { isolate } from "../../room/wording/format.ts";
import { takeFocus, useLoaded } from "../../ui/hooks.ts";
import { Problem } from "../../ui/lazy.tsx";
import { HomeButton, SiteLink } from "../../ui/links.tsx";
import { languageTag, t, tError } from "../../words/t.ts";
import { ScoreTable } from "../scores/score-table.tsx";
import { keepLinkedGhost } from "./ghosts.ts";
import { bestOf, type Day, dayPath, loadDay } from "./load-day.ts";
import { MedalTrack, Streak } from "./medals.tsx";
import { Share } from "./share.tsx";
import { dateOf, LATE_LINE, MAP_NAMES, TWIST_LINES } from "./words.ts";

const REFRESH_MS = 30_000;

function TodayLink(): JSX.Element {
  return <SiteLink to={dayPath()}>{t("Go to today’s challenge.")}</SiteLink>;
}

/** When a course gives way to the next, on this device's clock. */
function changeoverOf(day: string): string {
  const end = new Date(`${day}T24:00Z`);
  return end.toLocaleString(languageTag(), { weekday: "long", hour: "numeric", minute: "2-digit" });
}

function Course({ of: { day, today, map, twist, settings, streak } }: { of: Day }): JSX.Element {
  const lineUp = [{ id: "you", name: "", computer: false, team: null }];
  return (
    <div class="daily-course">
      <MapPreview room={{ settings, lineUp, players: [] }} />
      <div>
        <p class="quiet small">{dateOf(day)}</p>
        <h3>{t(MAP_NAMES[map])}</h3>
        <p>{t(TWIST_LINES[twist])}</p>
        <Streak days={streak} />
        {day === today && <p class="quiet small">{t("Next course: {time}", { time: changeoverOf(day) })}</p>}
      </div>
    </div>
  );
}

function PlayForm({ of: { day, today, ghosts } }: { of: Day }): JSX.Element {
  const [problem, setProblem] = useState<Error>();
  const rival = ghosts.linked?.id === ghosts.own?.id ? null : ghosts.linked;
  const play = (event: Event): void => {
    event.preventDefault();
    keepLinkedGhost(rival?.id);
    hostRoom({ daily: day === today || day }).catch(setProblem);
  };
  return (
    <form class="stack" onSubmit={play}>
      <p class="invited">
        {rival ? (
          <b>
            {t("{name} scored {score}. Can you beat that ghost?", {
              name: isolate(rival.name),
              score: rival.score,
            })}
          </b>
        ) : (
          t("Eat all you can in 90 seconds. Everyone gets the same fruit.")
        )}
        {day === today && (
          <small class="daily-caveat quiet">
            {t(
              "An attempt ranks with up to {count, plural, one {# short pause or cut} other {# short pauses or cuts}}.",
              { count: MAX_RANKED_PAUSES },
            )}
          </small>
        )}
      </p>
      <OwnProfile />
      <button type="submit" class="primary big" ref={takeFocus}>
        {t("Play")}
      </button>
      {day < today && (
        <p class="invited quiet small">
          {t(LATE_LINE)} <TodayLink />
        </p>
      )}
      <Problem error={problem} />
    </form>
  );
}

/** The date is the only part of a link that the server can find malformed. */
const describeFailure = (error: Error): string =>
  error instanceof ApiError && error.code === "bad-request"
    ? t("The date in this link is cut off or mistyped.")
    : tError(error);

/** A day's course, medals and board. `search` may name an earlier day, and a ghost to race. */
export function DailyPage({ search }: { search: string }): JSX.Element {
  const load = useCallback(() => loadDay(Object.fromEntries(new URLSearchParams(search))), [search]);
  const { value: day, error } = useLoaded(load, REFRESH_MS);
  const lacksGhost = new URLSearchParams(search).has("ghost") && !day?.ghosts.linked;
  return (
    <MenuLayout class="scores daily">
      <h2>{t("Daily challenge")}</h2>
      {day && (
        <>
          <Course of={day} />
          <MedalTrack medals={day.medals} score={bestOf(day)} />
          {lacksGhost && (
            <p class="problem">
              {t("This link’s ghost was not found. The link may be cut off, or too old.")}
            </p>
          )}
          <PlayForm of={day} />
          <Share of={day} />
          <div class="score-board">
            <ScoreTable heading={t("Score")} scores={day.scores} own={day.own} />
          </div>
        </>
      )}
      {error && (
        <p class="problem" role="alert">
          {describeFailure(error)} {search && <TodayLink />}
        </p>
      )}
      {!day && !error && <p class="invited quiet">{t("Loading…")}</p>}
      <HomeButton />
    </MenuLayout>
  );
}
