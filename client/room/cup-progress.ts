// Where a cup stands, in figures and in words.
import type { CupInfo, CupRow } from "../../shared/protocol/cup.ts";
import type { Direction } from "../../shared/rules/geometry.ts";
import { WAITS } from "./cup.ts";
import { leadersOf } from "./cup-leaders.ts";
import { describeGameOutcome, explainFinal } from "./cup-outcome.ts";
import { isolate, ordinal, plural } from "./wording.ts";

export const isFinal = ({ finalists }: CupInfo): boolean => finalists.length > 0;

/** Whether the game in play, or else the one to come, is the final. */
export const nextIsFinal = (cup: CupInfo): boolean => isFinal(cup) || Boolean(cup.nextFinalists);

/** Those who play the final, or would if it began now. */
export const finalistsOf = ({ nextFinalists, finalists }: CupInfo): string[] => nextFinalists ?? finalists;

/** The best three, of those who have any points. */
export const podiumOf = ({ table }: CupInfo): CupRow[] =>
  table.slice(0, 3).filter(({ points }) => points > 0);

export const rowsOf = ({ table }: CupInfo, ids: readonly string[]): CupRow[] =>
  table.filter(({ id }) => ids.includes(id));

const namesOf = (cup: CupInfo, ids: readonly string[]): string[] =>
  rowsOf(cup, ids).map(({ name }) => isolate(name));

/** The table as it was before the latest game. */
export const tableBefore = (table: readonly CupRow[]): CupRow[] =>
  table.map((row) => ({ ...row, points: row.points - row.gained })).sort((a, b) => b.points - a.points);

/** A row's place, in the table's own order. Nobody has one before the first result. */
export const placeIn = (table: readonly CupRow[], row: CupRow): number | undefined =>
  table.some(({ points }) => points > 0) ? table.indexOf(row) + 1 : undefined;

/** The option that a steering key votes for. They stand in the order left, up or down, right. */
export const optionFor = (direction: Direction, options: number): number =>
  Math.min(options - 1, { left: 0, up: 1, down: 1, right: 2 }[direction]);

export function describeGameNumber(cup: CupInfo): string {
  if (cup.stage === "ceremony") return "The cup is over";
  if (isFinal(cup)) return "The final";
  return `${cup.stage === "table" ? "After game" : "Game"} ${cup.game} of ${cup.games}`;
}

export function describeWeight(weight: number): string | null {
  if (weight === 1) return null;
  return weight === 2 ? "Counts double" : `Counts ×${weight}`;
}

export const describeFinalists = (cup: CupInfo): string => namesOf(cup, finalistsOf(cup)).join(" against ");

/** What becomes of a final that lacks a player; `null` if it has both. */
export function describeMissingFinalist(cup: CupInfo): string | null {
  if (cup.waitingFor === "finalist")
    return "A finalist is away. Unless they come back, the next in the table plays.";
  if (finalistsOf(cup).length !== 1) return null;
  return `A final needs two players. Unless another comes, the cup goes to its leader, ${isolate(cup.table[0]?.name ?? "")}.`;
}

/** The heading over the table: the last game, and how it ended. */
export function describeLatest({ current, latest, table }: CupInfo, you: string | null): string {
  return latest ? `${current.title}: ${describeGameOutcome(latest, table, you)}` : "The table";
}

export function describeChampion(cup: CupInfo, you: string | null): string {
  if (!cup.champion) return describeGameNumber(cup);
  return cup.champion === you ? "You win the cup!" : `${namesOf(cup, [cup.champion])[0]} wins the cup!`;
}

/** One player's own position. Someone with no points yet may have just come, and is told what a cup is. */
export function describeOwnPlace(cup: CupInfo, you: string | null): string {
  const row = cup.table.find(({ id }) => id === you);
  if (!row) return "";
  const place = placeIn(cup.table, row);
  if (!place || row.points === 0) return "You’re in the cup. Each game gives points by place.";
  return `You: ${ordinal(place)} of ${cup.table.length}, with ${plural(row.points, "point")}.`;
}

function describeLead(cup: CupInfo): string {
  const [first, ...others] = namesOf(cup, leadersOf(cup));
  if (!first) return "";
  return others.length > 0 ? `${others.length + 1} share the lead.` : `${first} leads.`;
}

/** What a screen reader says of the present stage. Votes and the clock do not change it. */
export function announceCup(cup: CupInfo, you: string | null): string {
  const { stage, current, options, paused } = cup;
  const number = `${describeGameNumber(cup)}.`;
  const weight = describeWeight(cup.weight);
  const sentences = {
    card: [
      number,
      `${isFinal(cup) ? describeFinalists(cup) : current.title}.`,
      describeMissingFinalist(cup) ?? current.summary,
      weight && `${weight}.`,
    ],
    playing: [
      isFinal(cup) && !cup.finalists.includes(you ?? "") && "You are watching the final, and can cheer.",
    ],
    table: [
      number,
      cup.latest?.skipped && `${describeLatest(cup, you)}.`,
      describeLead(cup),
      describeOwnPlace(cup, you),
      options.length > 0 && `Vote for the next game: ${options.map(({ title }) => title).join(", ")}.`,
      cup.nextFinalists && (describeMissingFinalist(cup) ?? `The final is next: ${describeFinalists(cup)}.`),
    ],
    ceremony: [describeChampion(cup, you), explainFinal(cup.latest, cup.table)],
  }[stage];
  const pause = stage === "playing" ? "The cup will pause after this game." : "The cup is paused.";
  return [paused && pause, cup.waitingFor === "screen" && `${WAITS.screen}.`, ...sentences]
    .filter(Boolean)
    .join(" ");
}
