// How the club shows its people, dates and counts.

import type { Person } from "../../../../shared/features/club/club.ts";
import type { Look } from "../../../../shared/protocol/constants.ts";
import { isolate } from "../../../room/wording/format.ts";
import { languageTag, listOf, t } from "../../../words/t.ts";

export const snakeOf = ({ colour = "silver", pattern = "plain" }: Person): Look => ({ colour, pattern });

const MOST_NAMED = 3;

export const namesOf = (people: readonly Person[]): string =>
  people.length > MOST_NAMED
    ? t("{count, plural, one {# player} other {# players}}", { count: people.length })
    : listOf(people.map(({ name }) => isolate(name)));

export const dateOf = (
  epochMs: number,
  options: Intl.DateTimeFormatOptions = { dateStyle: "medium" },
): string => new Date(epochMs).toLocaleDateString(languageTag(), options);

export const countMatches = (count: number): string =>
  t("{count, plural, one {# match} other {# matches}}", { count });

export const countCups = (count: number): string =>
  t("{count, plural, one {# cup} other {# cups}}", { count });

export const seasonName = (number: number): string => t("Season {number}", { number });
