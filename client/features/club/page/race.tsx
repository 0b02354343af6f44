// The season's points, evening by evening. Each line is drawn as its player's snake, and ends at their name.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { EVENING_GAP_MS, type Race } from "../../../../shared/features/club/club.ts";
import { MARKINGS, SNAKE_COLOURS } from "../../../board/palette.ts";
import { isolate } from "../../../room/wording/format.ts";
import { Choice } from "../../../ui/choice.tsx";
import { shownName } from "../../../words/names.ts";
import { labelled, languageTag, listOf, t } from "../../../words/t.ts";
import { dateOf, snakeOf } from "../data/words.ts";
import { gridOf, spreadOut, topAndOwn } from "./figures.ts";
import { type ClubProps, Fold, Section, Who } from "./parts.tsx";
import "./race.css";

type Line = Race["lines"][number];

type Measure = "gap" | "points";

const MOST_NAMED = 5;
/** After this many evenings the totals run together, and the gaps to the leader show more. */
const LONG_SEASON = 6;
/** In hundredths of the chart's height. */
const LABEL_GAP = 12;
/** In pixels, for the patterns on a snake. */
const CELL = 7;

const totalOf = ({ points }: Line): number => points.at(-1) ?? 0;
const dayOf = (epochMs: number): string => dateOf(epochMs, { day: "numeric", month: "short" });

function Snake({ line, d }: { line: Line; d: string }): JSX.Element {
  const { colour, pattern } = snakeOf(line);
  const { ink, width, cap, dash } = MARKINGS[pattern];
  return (
    <g>
      <path d={d} stroke="#10202a" stroke-width={CELL} />
      <path d={d} stroke={SNAKE_COLOURS[colour]} stroke-width={CELL * 0.76} />
      <path
        d={d}
        stroke={ink}
        stroke-width={CELL * width}
        stroke-linecap={cap}
        stroke-dasharray={dash.map((length) => length * CELL).join(" ")}
      />
    </g>
  );
}

function Figures({ evenings, lines }: Race): JSX.Element {
  const rows = evenings.map(({ number, at }, index) => (
    <tr key={number}>
      <th scope="row">{dateOf(at)}</th>
      {lines.map(({ id, points }) => (
        <td key={id}>{points[index]}</td>
      ))}
    </tr>
  ));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, and so must take the keyboard
    <section class="race-figures" aria-label={t("The race in figures")} tabIndex={0}>
      <table class="club-table">
        <thead>
          <tr>
            <td />
            {lines.map(({ id, name }) => (
              <th key={id} scope="col">
                <bdi translate={false}>{shownName(name)}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{rows.reverse()}</tbody>
      </table>
    </section>
  );
}

export function RaceChart({ club: { race, season }, ownIds }: ClubProps): JSX.Element | null {
  const { evenings, lines } = race;
  const [picked, pick] = useState<Measure>();
  const [first, last, leader] = [evenings[0], evenings.at(-1), lines[0]];
  if (!first || !last || !leader || !lines.some(totalOf)) return null;
  const isLong = evenings.length >= LONG_SEASON;
  const measure = isLong ? (picked ?? "gap") : "points";
  // A season that is shown whole starts from nothing, so that even its first evening makes a line.
  const start = first.at - (season.startedAt ?? 0) < EVENING_GAP_MS ? [0] : [];
  const figuresOf = ({ points }: Line): number[] => [
    ...start,
    ...points.map((total, index) => total - (measure === "gap" ? (leader.points[index] ?? 0) : 0)),
  ];
  const named = topAndOwn(lines, MOST_NAMED, ownIds);
  const pack = measure === "gap" ? [] : lines.filter((line) => !named.includes(line));
  const grid = gridOf([...named, ...pack].flatMap(figuresOf));
  const [top, bottom] = [Math.max(...grid), Math.min(...grid)];
  const yOf = (figure: number): number => (100 * (top - figure)) / (top - bottom);
  const pathOf = (line: Line): string =>
    `M${figuresOf(line)
      .map((figure, index, all) => `${(100 * index) / (all.length - 1)} ${yOf(figure)}`)
      .join("L")}`;
  const ends = named.map((line) => yOf(figuresOf(line).at(-1) ?? 0));
  const labels = spreadOut(ends, LABEL_GAP);
  const summary = t("Points after {count, plural, one {# evening} other {# evenings}}: {people}", {
    count: evenings.length,
    people: listOf(named.map((line) => labelled(isolate(line.name), String(totalOf(line))))),
  });
  return (
    <Section title={t("The race")}>
      {isLong && (
        <Choice<Measure>
          legend={t("The race")}
          options={["gap", "points"]}
          value={measure}
          onPick={pick}
          show={(each) => (
            <span class="phrase">
              {each === "gap" ? t("Gap to {name}", { name: isolate(leader.name) }) : t("Points")}
            </span>
          )}
        />
      )}
      <div class="club-race" role="img" aria-label={summary}>
        <div class="scale">
          {grid.map((points) => (
            <span key={points}>{points.toLocaleString(languageTag())}</span>
          ))}
        </div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="grid" d={grid.map((points) => `M0 ${yOf(points)}H100`).join("")} />
          {pack.map((line) => (
            <path key={line.id} class="pack" d={pathOf(line)} />
          ))}
          {named.toReversed().map((line) => (
            <Snake key={line.id} line={line} d={pathOf(line)} />
          ))}
        </svg>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="pointers" d={ends.map((y, index) => `M30 ${y}L90 ${labels[index]}`).join("")} />
        </svg>
        <div class="runners">
          {named.map((line, index) => (
            <p key={line.id} style={{ top: `${labels[index]}%` }}>
              <Who person={line} />
            </p>
          ))}
        </div>
        <div class="days">
          <span>{first !== last && dayOf(first.at)}</span>
          <span>{dayOf(last.at)}</span>
        </div>
      </div>
      <Fold summary={t("The race in figures")}>
        <Figures {...race} />
      </Fold>
    </Section>
  );
}
