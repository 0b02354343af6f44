// The present season, the cups of all time, and the seasons that are over.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { PastSeason, TableRow } from "../../../../shared/features/club/club.ts";
import { Portrait } from "../../../board/swatch.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { shownName } from "../../../words/names.ts";
import { languageTag, t } from "../../../words/t.ts";
import { countMatches, dateOf, namesOf, seasonName, snakeOf } from "../data/words.ts";
import { hasScored, topAndOwn } from "./figures.ts";
import { type ClubProps, Cups, Fold, Section, Table, Who } from "./parts.tsx";
import { RaceChart } from "./race.tsx";

const STEPS = 3;
const ROWS_AT_FIRST = 10;

/** The table says the same, so this is for the eye alone. */
function Podium({ table }: { table: TableRow[] }): JSX.Element | null {
  const rows = table.filter((row) => row.place <= STEPS && hasScored(row));
  // Of those who share a place, all stand on it or none.
  const standing = rows.filter(({ place }) => place !== rows[STEPS]?.place);
  if (standing.length === 0) return null;
  return (
    <div class="club-podium" aria-hidden="true">
      {standing.map((row) => (
        <div key={row.id} data-place={row.place}>
          <Portrait of={snakeOf(row)} />
          <bdi class="name" translate={false}>
            {shownName(row.name)}
          </bdi>
          <b>{row.place}</b>
        </div>
      ))}
    </div>
  );
}

function Present({ club: { season }, ownIds }: ClubProps): JSX.Element {
  const [showsAll, setShowsAll] = useState(false);
  const { number, table, matches, startedAt } = season;
  const rows = showsAll ? table : topAndOwn(table, ROWS_AT_FIRST, ownIds);
  if (table.length === 0)
    return (
      <Section title={seasonName(number)}>
        <p class="quiet">{t("Everyone starts level. The next match opens the table.")}</p>
      </Section>
    );
  return (
    <Section title={seasonName(number)}>
      <p class="quiet small">
        {countMatches(matches)}
        {startedAt !== null && ` · ${t("since {date}", { date: dateOf(startedAt) })}`}
      </p>
      <Podium table={table} />
      <Table label={t("The table")} rows={rows} ownIds={ownIds} />
      {rows.length < table.length && (
        <button type="button" onClick={() => setShowsAll(true)}>
          {t("Show everyone")}
        </button>
      )}
      <p class="quiet small">{t("A match earns a point for each person that you finish ahead of.")}</p>
    </Section>
  );
}

function Past({ season, ownIds }: Pick<ClubProps, "ownIds"> & { season: PastSeason }): JSX.Element {
  const { number, winners, startedAt, endedAt, matches, table } = season;
  const dates = new Intl.DateTimeFormat(languageTag(), { dateStyle: "medium" });
  const summary = (
    <>
      <span class="emblem" aria-hidden="true">
        <Icon name="crown" />
      </span>
      <span class="grow">
        <b>
          {winners.length > 0
            ? t("{winners, plural, one {{names} won season {number}} other {{names} won season {number}}}", {
                names: namesOf(winners),
                winners: winners.length,
                number,
              })
            : seasonName(number)}
        </b>
        <span class="quiet small">
          {dates.formatRange(Math.min(startedAt ?? endedAt, endedAt), endedAt)} · {countMatches(matches)}
        </span>
      </span>
    </>
  );
  return (
    <Fold class="club-tile" summary={summary}>
      <Table label={seasonName(number)} rows={table} ownIds={ownIds} />
    </Fold>
  );
}

/** The `children` are the host's controls. */
export function SeasonView({
  children,
  ...props
}: ClubProps & { children?: ComponentChildren }): JSX.Element {
  const { people, pastSeasons } = props.club;
  const champions = people.filter(({ cups }) => cups > 0);
  return (
    <div class="club-columns">
      <Present {...props} />
      <div class="stack">
        <RaceChart {...props} />
        {champions.length > 0 && (
          <Section title={t("Cups won")}>
            <ol class="chips">
              {champions.map((person) => (
                <li key={person.id}>
                  <Who person={person} /> <Cups count={person.cups} />
                </li>
              ))}
            </ol>
          </Section>
        )}
        {pastSeasons.length > 0 && (
          <Section title={t("Past seasons")}>
            {pastSeasons.map((season) => (
              <Past key={season.number} season={season} ownIds={props.ownIds} />
            ))}
          </Section>
        )}
        {children}
      </div>
    </div>
  );
}
