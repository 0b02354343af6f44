import type { ClubRecord } from "../../../../shared/features/club/club.ts";
import type { Line } from "../../../../shared/features/club/rivalries.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { describeCutOffs } from "../../../room/panels/marks.tsx";
import { describeScore, describeSegments } from "../../../room/wording/results.ts";
import { t } from "../../../words/t.ts";

/** Such as "240 points in Arena". */
function describeFeat({ kind, preset, value }: ClubRecord): string {
  if (kind === "length") return describeSegments(value);
  if (kind === "cutOffs") return describeCutOffs(value);
  if (kind === "run")
    return t("{wins, plural, one {# win in a row} other {# wins in a row}}", { wins: value });
  const { name, settings } = PRESETS[preset];
  return t("{amount} in {game}", { amount: describeScore(settings, value), game: t(name) });
}

export const describeNewRecord = (name: string, record: ClubRecord): string =>
  t("New record for {name}: {feat}!", { name, feat: describeFeat(record) });

/** `names` are those of the line's `ids`. */
export function describeLine(line: Line, [name = "", other = ""]: string[]): string {
  // The word joiners keep a tally on one line.
  const tally = "ahead" in line ? line.ahead.join("\u2060–\u2060") : "";
  switch (line.kind) {
    case "level":
      return t("{name} and {other} are level at {tally}.", { name, other, tally });
    case "canLevel":
      return t("{other} can draw level with {name}, who leads {tally}.", { name, other, tally });
    case "leads":
      return t("{name} leads {other} {tally}.", { name, other, tally });
    case "drewLevel":
      return t("{name} draws level with {other}: {tally}!", { name, other, tally });
    case "tookLead":
      return t("{name} moves ahead of {other}: {tally}!", { name, other, tally });
    case "run":
      return t("{name} has won {wins} in a row.", { name, wins: line.wins });
    case "newRecord":
      return describeNewRecord(name, line.record);
    case "record":
      return t("{name} holds the record: {feat}.", { name, feat: describeFeat(line.record) });
    case "season":
      return t("{name} leads the season, {by, plural, one {# point} other {# points}} ahead of {other}.", {
        name,
        other,
        by: line.by,
      });
    case "evening":
      return t("{name} leads this evening, {by, plural, one {# point} other {# points}} ahead of {other}.", {
        name,
        other,
        by: line.by,
      });
    case "seasonHolder":
      return t("{name} won season {number}.", { name, number: line.number });
    case "cupHolder":
      return t("{name} won the last cup.", { name });
    case "tonight":
      return t("{matches, plural, one {# match} other {# matches}} so far this evening.", {
        matches: line.matches,
      });
    case "allTime":
      return t("This room has seen {matches, plural, one {# match} other {# matches}}.", {
        matches: line.matches,
      });
  }
}
