// What several parts of the club's page share.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Club, Person, TableRow } from "../../../../shared/features/club/club.ts";
import { Swatch } from "../../../board/swatch.tsx";
import { Icon } from "../../../ui/icon.tsx";
import { Problem } from "../../../ui/lazy.tsx";
import { NameLabel } from "../../../ui/name-label.tsx";
import { shownName } from "../../../words/names.ts";
import { t } from "../../../words/t.ts";
import { countCups, snakeOf } from "../data/words.ts";
import { hasScored } from "./figures.ts";
import "./parts.css";

export interface ClubProps {
  club: Club;
  code: string;
  /** The people at this screen. Outside the room there are none. */
  ownIds: readonly string[];
}

export function Who({ person }: { person: Person }): JSX.Element {
  return (
    <span class="club-who">
      <Swatch of={snakeOf(person)} />
      <bdi class="name" translate={false}>
        {shownName(person.name)}
      </bdi>
      <NameLabel name={person.name} />
    </span>
  );
}

export function Cups({ count }: { count: number }): JSX.Element {
  return (
    <span class="club-cups" role="img" aria-label={countCups(count)}>
      <Icon name="trophy" />
      {count > 1 && count}
    </span>
  );
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class="club-section" aria-label={title}>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

interface PersonRowProps {
  /** Whether the person is at this screen. */
  isOwn: boolean;
  /** The first three get a medal's colour. */
  place?: number;
  children: ComponentChildren;
}

export function PersonRow({ isOwn, place, children }: PersonRowProps): JSX.Element {
  return (
    <tr class={isOwn ? "own" : ""} aria-current={isOwn} data-place={place}>
      {children}
    </tr>
  );
}

interface TableProps {
  label: string;
  rows: readonly TableRow[];
  ownIds: readonly string[];
}

export function Table({ label, rows, ownIds }: TableProps): JSX.Element {
  return (
    <table class="club-table" aria-label={label}>
      <thead>
        <tr>
          <th scope="col">#</th>
          <th scope="col" class="wide">
            {t("Player")}
          </th>
          <th scope="col" class="spare">
            {t("Played")}
          </th>
          <th scope="col">{t("Won")}</th>
          <th scope="col">{t("Points")}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <PersonRow
            key={row.id}
            isOwn={ownIds.includes(row.id)}
            place={hasScored(row) ? row.place : undefined}
          >
            <td>
              <b class="rank">{row.place}</b>
            </td>
            <th scope="row" class="wide">
              <Who person={row} /> {row.cups > 0 && <Cups count={row.cups} />}
            </th>
            <td class="spare quiet">{row.played}</td>
            <td class="quiet">{row.won}</td>
            <td>
              <b>{row.points}</b>
            </td>
          </PersonRow>
        ))}
      </tbody>
    </table>
  );
}

/** Its contents are not drawn, and fetch nothing, until it is opened. */
export function Fold(props: {
  summary: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class={props.class ?? "club-fold"} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{props.summary}</summary>
      {isOpen && <div class="stack">{props.children}</div>}
    </details>
  );
}

/** Fetches the next page of a list. After a failure it says why, and can be pressed again. */
export function MoreButton({ label, load }: { label: string; load(): Promise<void> }): JSX.Element {
  const [error, setError] = useState<Error>();
  const press = (): void => {
    setError(undefined);
    load().catch(setError);
  };
  return (
    <>
      <Problem error={error} />
      <button type="button" onClick={press}>
        {label}
      </button>
    </>
  );
}
