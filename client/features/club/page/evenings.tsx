// Every past evening, the newest first, a page at a time.

import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { ClubMatch, Evening, EveningsPage, MatchesPage } from "../../../../shared/features/club/club.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { request } from "../../../platform/api.ts";
import { replayPath } from "../../../platform/router.ts";
import { dateAndTime, isolate, ordinal } from "../../../room/wording/format.ts";
import { useLoaded } from "../../../ui/hooks.ts";
import { Problem } from "../../../ui/lazy.tsx";
import { SiteLink } from "../../../ui/links.tsx";
import { t } from "../../../words/t.ts";
import { clubUrl } from "../data/load-club.ts";
import { countCups, countMatches, dateOf, namesOf } from "../data/words.ts";
import { Recap } from "../recap/recap.tsx";
import { leadersOf } from "./figures.ts";
import { type ClubProps, Cups, Fold, MoreButton, Table } from "./parts.tsx";
import { Records } from "./records.tsx";

const PLACES_NAMED = 3;

function Match({ id, at, preset, houseRules, hasReplay, results }: ClubMatch): JSX.Element {
  const places = results
    .slice(0, PLACES_NAMED)
    .map(({ place, name }) => `${ordinal(place)} ${isolate(name)}`);
  return (
    <li class="row">
      <span class="grow">
        <b>{t(PRESETS[preset].name)}</b> {houseRules && <span class="quiet small">{t("House rules")}</span>}
        <span class="quiet small places">{places.join(" · ")}</span>
      </span>
      {hasReplay && (
        <SiteLink to={replayPath(id)} label={t("Replay of {date}", { date: dateAndTime(at) })} newTab>
          {t("Replay")}
        </SiteLink>
      )}
    </li>
  );
}

function Matches({ url }: { url: string }): JSX.Element {
  const first = useLoaded(useCallback(() => request<MatchesPage>(url), [url]));
  const [longer, setLonger] = useState<MatchesPage>();
  const { matches = [], hasMore = false } = longer ?? first.value ?? {};
  const loadMore = async (): Promise<void> => {
    const last = matches.at(-1);
    const next = await request<MatchesPage>(last ? `${url}?before=${encodeURIComponent(last.id)}` : url);
    setLonger({ matches: [...matches, ...next.matches], hasMore: next.hasMore });
  };
  const hasFailed = first.error && !longer;
  return (
    <>
      <ol class="club-matches">
        {matches.map((match) => (
          <Match key={match.id} {...match} />
        ))}
      </ol>
      {hasFailed && <Problem error={first.error} />}
      {(hasMore || hasFailed) && (
        <MoreButton label={hasFailed ? t("Try again") : t("Earlier matches")} load={loadMore} />
      )}
    </>
  );
}

function EveningTile({ evening, club, code, ownIds }: ClubProps & { evening: Evening }): JSX.Element {
  const { number, startedAt, matches, table, cups, records } = evening;
  const leaders = leadersOf(table);
  const date = dateOf(startedAt, { weekday: "short", day: "numeric", month: "short", year: "numeric" });
  const summary = (
    <>
      <b class="emblem number">{number}</b>
      <span class="grow">
        <span class="heading">{club.tonight === number ? t("Tonight") : date}</span>
        {leaders.length > 0 && <b>{t("Top of the table: {names}", { names: namesOf(leaders) })}</b>}
        <span class="quiet small">
          {countMatches(matches)}
          {cups.length > 0 && ` · ${countCups(cups.length)}`}
        </span>
      </span>
    </>
  );
  return (
    <Fold class="club-tile" summary={summary}>
      {cups.map(({ id, winners, hasPage }) => (
        <p key={id}>
          <Cups count={1} /> <b>{namesOf(winners)}</b>{" "}
          {hasPage && (
            <SiteLink to={`/cup/${encodeURIComponent(id)}`} newTab>
              {t("The cup’s page")}
            </SiteLink>
          )}
        </p>
      ))}
      <Table label={date} rows={table} ownIds={ownIds} />
      <Fold summary={t("Recap")}>
        <Recap roomName={club.name} evening={evening} />
      </Fold>
      {records.length > 0 && (
        <Fold summary={t("Records that were set")}>
          <Records records={records} />
        </Fold>
      )}
      <Fold summary={t("Games and replays")}>
        <Matches key={matches} url={`${clubUrl(code)}/evenings/${number}/matches`} />
      </Fold>
    </Fold>
  );
}

export function EveningsView(props: ClubProps): JSX.Element {
  const { club, code } = props;
  // This holds the first page too, so that no evening goes missing when a new one pushes it off that page.
  const [fetched, setFetched] = useState<Evening[]>([]);
  const oldestOfFirstPage = club.evenings.at(-1)?.number ?? 0;
  const evenings = [...club.evenings, ...fetched.filter(({ number }) => number < oldestOfFirstPage)];
  const oldest = evenings.at(-1)?.number ?? 1;
  const loadMore = async (): Promise<void> => {
    const page = await request<EveningsPage>(`${clubUrl(code)}/evenings?before=${oldest}`);
    setFetched([...evenings, ...page.evenings]);
  };
  return (
    <div class="stack tight">
      {evenings.map((evening) => (
        <EveningTile key={evening.number} {...props} evening={evening} />
      ))}
      {oldest > 1 && <MoreButton label={t("Earlier evenings")} load={loadMore} />}
    </div>
  );
}
