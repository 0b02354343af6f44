// Where a cup stands, in figures and in words.
import { type CupInfo, type CupRow, leadersIn, WAITS } from "../../../shared/features/cup/cup.ts";
import type { Direction } from "../../../shared/rules/geometry.ts";
import { isolate, ordinal, withFullStop } from "../../room/wording/format.ts";
import { labelled, listOf, t } from "../../words/t.ts";
import { describeGameOutcome, describeSharedCup, explainFinal } from "./outcome.ts";
import { gameTitle } from "./words.ts";

export const isFinal = ({ finalists }: CupInfo): boolean => finalists.length > 0;

export const leadersOf = ({ table }: CupInfo): string[] => leadersIn(table).map(({ id }) => id);

/** Whether this is the final, and none of these players is in it. */
export const onlyWatch = (cup: CupInfo, ids: readonly string[]): boolean =>
  isFinal(cup) && !ids.some((id) => cup.finalists.includes(id));

/** Whether the game in play, or else the one to come, is the final. */
export const nextIsFinal = (cup: CupInfo): boolean => isFinal(cup) || Boolean(cup.nextFinalists);

/** Those who play the final, or would if it began now. */
export const finalistsOf = ({ nextFinalists, finalists }: CupInfo): string[] => nextFinalists ?? finalists;

/** As many as stand side by side on a phone. */
const PODIUM_WIDTH = 4;

/** Those with points in the first three places. A place that is shared by more than fit is left off whole. */
export const podiumOf = ({ table }: CupInfo): CupRow[] =>
  table.filter(({ place, points }) => points > 0 && place <= 3 && place !== table[PODIUM_WIDTH]?.place);

export const rowsOf = ({ table }: CupInfo, ids: readonly string[]): CupRow[] =>
  table.filter(({ id }) => ids.includes(id));

const namesOf = (cup: CupInfo, ids: readonly string[]): string[] =>
  rowsOf(cup, ids).map(({ name }) => isolate(name));

/** The table as it was before the latest game. */
export const tableBefore = (table: readonly CupRow[]): CupRow[] =>
  table
    .map((row) => ({ ...row, place: row.placeBefore, points: row.points - row.gained }))
    .sort((a, b) => a.place - b.place);

/** Nobody is shown a place before the first result. */
export const placeIn = (table: readonly CupRow[], row: CupRow): number | undefined =>
  table.some(({ points }) => points > 0) ? row.place : undefined;

/** The option that a steering key votes for. They stand in the order left, up or down, right. */
export const optionFor = (direction: Direction, options: number): number =>
  Math.min(options - 1, { left: 0, up: 1, down: 1, right: 2 }[direction]);

export function describeGameNumber(cup: CupInfo): string {
  if (cup.stage === "ceremony") return t("The cup is over");
  if (isFinal(cup)) return t("The final");
  const { game, games } = cup;
  return cup.stage === "table"
    ? t("After game {game} of {games}", { game, games })
    : t("Game {game} of {games}", { game, games });
}

export function describeWeight(weight: number): string | null {
  if (weight === 1) return null;
  return weight === 2 ? t("Counts double") : t("Counts ×{weight, number}", { weight });
}

export function describeFinalists(cup: CupInfo): string {
  const [name = "", rival] = namesOf(cup, finalistsOf(cup));
  return rival ? t("{name} against {rival}", { name, rival }) : name;
}

/** What becomes of a final that lacks a player; `null` if it has both. */
export function describeMissingFinalist(cup: CupInfo): string | null {
  if (cup.waitingFor === "finalist")
    return t("A finalist is away. Unless they come back, the next in the table plays.");
  if (finalistsOf(cup).length !== 1) return null;
  if (leadersOf(cup).length > 1)
    return t("A final needs two players. Unless another comes, its leaders share the cup.");
  return t("A final needs two players. Unless another comes, the cup goes to its leader, {name}.", {
    name: isolate(cup.table[0]?.name ?? ""),
  });
}

/** The heading over the table: the last game, and how it ended. */
export function describeLatest({ current, latest, table }: CupInfo, you: string | null): string {
  return latest ? labelled(gameTitle(current), describeGameOutcome(latest, table, you)) : t("The table");
}

export function describeChampion(cup: CupInfo, you: string | null): string {
  if (!cup.champion) return describeGameNumber(cup);
  const champions = leadersIn(cup.table);
  if (champions.length > 1) return describeSharedCup(champions);
  return cup.champion === you
    ? t("You win the cup!")
    : t("{name} wins the cup!", { name: namesOf(cup, [cup.champion])[0] ?? "" });
}

/** One player's own position. Someone with no points yet may have just come, and is told what a cup is. */
export function describeOwnPlace(cup: CupInfo, you: string | null): string {
  const row = cup.table.find(({ id }) => id === you);
  if (!row) return "";
  const place = placeIn(cup.table, row);
  if (!place || row.points === 0) return t("You’re in the cup. Each game gives points by place.");
  return t("You: {place} of {players}, with {points, plural, one {# point} other {# points}}.", {
    place: ordinal(place),
    players: cup.table.length,
    points: row.points,
  });
}

function describeLead(cup: CupInfo): string {
  const [first, ...others] = namesOf(cup, leadersOf(cup));
  if (!first) return "";
  return others.length > 0
    ? t("{players, plural, other {# share the lead.}}", { players: others.length + 1 })
    : t("{name} leads.", { name: first });
}

/** What a screen reader says of the present step. Votes and the clock do not change it. */
export function announceCup(cup: CupInfo, you: string | null): string {
  const { stage, current, options, paused } = cup;
  const number = withFullStop(describeGameNumber(cup));
  const weight = describeWeight(cup.weight);
  const sentences = {
    card: [
      number,
      withFullStop(isFinal(cup) ? describeFinalists(cup) : gameTitle(current)),
      describeMissingFinalist(cup) ?? t(current.summary),
      weight && withFullStop(weight),
    ],
    playing: [
      isFinal(cup) && !cup.finalists.includes(you ?? "") && t("You are watching the final, and can cheer."),
    ],
    table: [
      number,
      cup.latest?.skipped && withFullStop(describeLatest(cup, you)),
      describeLead(cup),
      describeOwnPlace(cup, you),
      options.length > 0 &&
        t("Vote for the next game: {games}.", {
          games: listOf(
            options.map(({ title }) => t(title)),
            "disjunction",
          ),
        }),
      cup.nextFinalists &&
        (describeMissingFinalist(cup) ??
          t("The final is next: {finalists}.", { finalists: describeFinalists(cup) })),
    ],
    ceremony: [describeChampion(cup, you), explainFinal(cup.latest, cup.table)],
  }[stage];
  const pause = stage === "playing" ? t("The cup will pause after this game.") : t("The cup is paused.");
  return [paused && pause, cup.waitingFor === "screen" && withFullStop(t(WAITS.screen)), ...sentences]
    .filter(Boolean)
    .join(" ");
}
