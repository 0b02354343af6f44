import type { JSX } from "preact";
import type { Company, Period } from "../../../shared/protocol/records.ts";
import type { PresetId } from "../../../shared/rules/presets.ts";
import { hasBoards } from "../../../shared/rules/ranking.ts";
import type { RoomProps } from "../../room/room-props.ts";
import { SiteLink } from "../../ui/links.tsx";
import { t } from "../../words/t.ts";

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

/** From the results to the board on which the match counts. */
export function ScoresLink({ room: { preset, lastMatch } }: RoomProps): JSX.Element | null {
  return hasBoards(preset) ? (
    <SiteLink to={scoresPath(lastMatch?.board ?? { preset })} newTab>
      {t("Scores")}
    </SiteLink>
  ) : null;
}
