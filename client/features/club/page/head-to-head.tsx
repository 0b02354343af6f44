// Any two people, side by side.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ClubPerson } from "../../../../shared/features/club/club.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { skinOf } from "../../../board/palette.ts";
import { Portrait } from "../../../board/swatch.tsx";
import { isolate } from "../../../room/wording/format.ts";
import { shownName } from "../../../words/names.ts";
import { languageTag, t } from "../../../words/t.ts";
import { snakeOf } from "../data/words.ts";
import { gameRecords, type Rivalry, rivalriesOf } from "./figures.ts";
import { type ClubProps, Section, Who } from "./parts.tsx";
import "./head-to-head.css";

interface CornerProps {
  label: string;
  person: ClubPerson;
  people: ClubPerson[];
  onPick(id: string): void;
}

function Corner({ label, person, people, onPick }: CornerProps): JSX.Element {
  const byName = people.toSorted((a, b) => shownName(a.name).localeCompare(shownName(b.name), languageTag()));
  return (
    <div class="contender">
      <Portrait of={snakeOf(person)} />
      <select aria-label={label} value={person.id} onChange={(event) => onPick(event.currentTarget.value)}>
        {byName.map(({ id, name }) => (
          <option key={id} value={id} translate={false}>
            {shownName(name)}
          </option>
        ))}
      </select>
    </div>
  );
}

function Bar({ person, rivalry }: { person: ClubPerson; rivalry: Rivalry }): JSX.Element {
  const { rival, ahead, level, behind } = rivalry;
  const shares = [
    [ahead, skinOf(snakeOf(person))],
    [level, "var(--line)"],
    [behind, skinOf(snakeOf(rival))],
  ] as const;
  return (
    <span class="tug" aria-hidden="true">
      {shares.map(
        ([flex, background], index) => flex > 0 && <i key={index} style={{ flexGrow: flex, background }} />,
      )}
    </span>
  );
}

function describe(person: ClubPerson, { rival, ahead, behind, level }: Rivalry): string {
  const count = ahead + behind + level;
  if (count === 0) return t("They have not played against each other yet.");
  if (ahead === behind)
    return t("All square after {count, plural, one {# match} other {# matches}}.", { count });
  return t("{name} has finished ahead in {ahead} of {count, plural, one {# match} other {# matches}}.", {
    name: isolate((ahead > behind ? person : rival).name),
    ahead: Math.max(ahead, behind),
    count,
  });
}

function Comparison({ pair }: { pair: [ClubPerson, ClubPerson] }): JSX.Element {
  const figures: [string, (person: ClubPerson) => number][] = [
    [t("Cups won"), ({ cups }) => cups],
    [t("Most wins in a row"), ({ bestRun }) => bestRun],
    ...gameRecords(pair).map(({ preset }): (typeof figures)[number] => [
      t("Wins in {game}", { game: t(PRESETS[preset].name) }),
      ({ games }) => games[preset]?.won ?? 0,
    ]),
  ];
  return (
    <table class="club-table">
      <thead>
        <tr>
          <th scope="col" class="wide">
            {t("Against anyone")}
          </th>
          {pair.map(({ id, name }) => (
            <th key={id} scope="col">
              <bdi class="name" translate={false}>
                {shownName(name)}
              </bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {figures.map(([label, figureOf]) => {
          const values = pair.map(figureOf);
          const least = Math.min(...values);
          return (
            values.some(Boolean) && (
              <tr key={label}>
                <th scope="row" class="wide">
                  {label}
                </th>
                {values.map((value, side) => (
                  <td key={side} class={value > least ? "better" : "quiet"}>
                    {value}
                  </td>
                ))}
              </tr>
            )
          );
        })}
      </tbody>
    </table>
  );
}

/** It opens on the reader, or else the club's most decorated member, and their closest rival. */
export function HeadToHeadView({ club, ownIds }: ClubProps): JSX.Element {
  const { people } = club;
  const [picked, setPicked] = useState<{ id?: string; rivalId?: string }>({});
  const withId = (id: string | undefined): ClubPerson | undefined => people.find((each) => each.id === id);
  const person = withId(picked.id) ?? ownIds.map(withId).find(Boolean) ?? people[0];
  const others = people.filter((each) => each !== person);
  const rivalries = person ? rivalriesOf(club, person.id) : [];
  const rival = others.find(({ id }) => id === picked.rivalId) ?? rivalries[0]?.rival ?? others[0];
  if (!person || !rival) return <p class="quiet">{t("A rivalry takes two. Invite a friend.")}</p>;
  const rivalry = rivalries.find((each) => each.rival === rival) ?? { rival, ahead: 0, behind: 0, level: 0 };
  const pickRival = (rivalId: string): void => setPicked({ id: person.id, rivalId });
  return (
    <div class="club-columns head-to-head">
      <Section title={t("Head to head")}>
        <div class="face-off">
          <Corner label={t("Player")} person={person} people={people} onPick={(id) => setPicked({ id })} />
          <b class="club-tally">
            {rivalry.ahead}–{rivalry.behind}
          </b>
          <Corner label={t("Opponent")} person={rival} people={others} onPick={pickRival} />
        </div>
        <Bar person={person} rivalry={rivalry} />
        <p role="status">{describe(person, rivalry)}</p>
        <Comparison pair={[person, rival]} />
      </Section>
      {rivalries.length > 1 && (
        <Section title={t("{name} against everyone", { name: isolate(person.name) })}>
          {rivalries.map((each) => (
            <button
              key={each.rival.id}
              type="button"
              aria-pressed={each === rivalry}
              onClick={() => pickRival(each.rival.id)}
            >
              <Who person={each.rival} />
              <Bar person={person} rivalry={each} />
              <b>
                {each.ahead}–{each.behind}
              </b>
            </button>
          ))}
        </Section>
      )}
    </div>
  );
}
