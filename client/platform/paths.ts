// The addresses of the screens for finished matches.
import type { Company, Period } from "../../shared/protocol/records.ts";
import type { PresetId } from "../../shared/rules/presets.ts";

/** Which score board. The page and the API take the same query. */
export interface BoardChoice {
  preset: PresetId;
  tickMs: number;
  period: Period;
  company: Company;
}

export const boardQuery = (choice: Partial<BoardChoice>): string =>
  `?${new URLSearchParams(Object.entries(choice).map(([name, value]) => [name, String(value)]))}`;

export const scoresPath = (choice: Partial<BoardChoice>): string => `/scores${boardQuery(choice)}`;

export const replayPath = (matchId: string, tick?: number): string =>
  `/replay/${encodeURIComponent(matchId)}${tick ? `?tick=${tick}` : ""}`;
