import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { isCooperative } from "../../../shared/games/index.ts";
import type { MatchSummary } from "../../../shared/protocol/records.ts";
import { PRESETS } from "../../../shared/rules/presets.ts";
import { modeTextOf } from "../../games/text.ts";
import { request, roomUrl } from "../../platform/api.ts";
import { replayPath } from "../../platform/router.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { SiteLink } from "../../ui/links.tsx";
import { listOf, t } from "../../words/t.ts";
import type { RoomProps } from "../room-props.ts";
import { dateAndTime, isolate } from "../wording/format.ts";
import "./people.css";

async function listMatches(code: string): Promise<MatchSummary[]> {
  return (await request<{ matches: MatchSummary[] }>(`${roomUrl(code)}/matches`)).matches;
}

function summarize({ finished, results, preset }: MatchSummary): string {
  const winners = results.filter(({ won }) => won).map(({ name }) => isolate(name));
  const stayed = results.filter(({ left }) => !left);
  const best = stayed[0] ?? results[0];
  if (!finished) return t("Stopped");
  const { settings } = PRESETS[preset];
  const scoreText = modeTextOf(settings)?.score;
  if (best && scoreText?.summary && isCooperative(settings)) return scoreText.summary(best.score);
  if (best && (results.length === 1 || (stayed.length <= 1 && winners.length === 0)))
    return t("{name}, {points, plural, one {{points} point} other {{points} points}}", {
      name: isolate(best.name),
      points: best.score,
    });
  return winners.length > 0
    ? t("{winners, plural, one {{names} won} other {{names} won}}", {
        names: listOf(winners),
        winners: winners.length,
      })
    : t("A draw");
}

export function PastMatches({ room: { code, lastMatch } }: RoomProps): JSX.Element | null {
  // Load the list again each time a match has been saved.
  const lastSaved = lastMatch?.saved && lastMatch.id;
  const { value: matches = [] } = useLoaded(useCallback(() => listMatches(code), [code, lastSaved]));
  if (matches.length === 0) return null;
  return (
    <section class="stack tight" aria-label={t("Past matches")}>
      <h2 class="heading">{t("Past matches")}</h2>
      <ol class="past-matches">
        {matches.map((match) => (
          <li key={match.id} class="row">
            <span class="grow">
              <span class="name">{summarize(match)}</span>
              <span class="quiet small">
                {t(PRESETS[match.preset].name)} · {dateAndTime(match.endedAt)}
              </span>
            </span>
            <SiteLink
              to={replayPath(match.id)}
              label={t("Replay of {date}", { date: dateAndTime(match.endedAt) })}
              newTab
            >
              {t("Replay")}
            </SiteLink>
          </li>
        ))}
      </ol>
    </section>
  );
}
