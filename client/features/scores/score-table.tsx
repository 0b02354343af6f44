import type { JSX } from "preact";
import { HIDDEN_NAME } from "../../../shared/friendly-names.ts";
import type { Score, ScoreBoard } from "../../../shared/protocol/records.ts";
import { isClassroom } from "../../platform/preferences.ts";
import { replayPath } from "../../platform/router.ts";
import { dateAndTime } from "../../room/wording/format.ts";
import { SiteLink } from "../../ui/links.tsx";
import { shownName } from "../../words/names.ts";
import { t } from "../../words/t.ts";

/** The first release also stored scores of 0. */
const counts = ({ score }: Score): boolean => score > 0;
const isSame = (a: Score, b: Score | undefined): boolean =>
  a.rank === b?.rank && a.name === b.name && a.at === b.at;

function Row({ row: { rank, name, score, at, matchId }, own }: { row: Score; own: boolean }): JSX.Element {
  return (
    <tr class={own ? "own" : ""} aria-current={own}>
      <td class="quiet">{rank}</td>
      <th scope="row">
        <bdi>{shownName(name)}</bdi> {own && <span class="badge">{t("your best")}</span>}
        <span class="quiet small when">{dateAndTime(at)}</span>
      </th>
      <td>
        <b>{score}</b>
      </td>
      <td>
        {matchId && (
          <SiteLink to={replayPath(matchId)} label={t("Replay of {name}’s {score}", { name, score })}>
            {t("Replay")}
          </SiteLink>
        )}
      </td>
    </tr>
  );
}

/** One score board. The player's own best is marked, or added at the foot if it is not among the top scores. */
export function ScoreTable({ scores, own: [best], heading }: ScoreBoard & { heading: string }): JSX.Element {
  const isListed = scores.some((row) => isSame(row, best));
  const rows = (best && !isListed ? [...scores, best] : scores).filter(counts);
  if (rows.length === 0)
    return <p class="invited quiet">{t("No scores here yet. The first could be yours.")}</p>;
  return (
    <table class="score-table">
      {best?.name === HIDDEN_NAME && !isClassroom && (
        <caption class="quiet small">
          {t(
            "Your name is not allowed on this public board. Pick another, or ask whoever runs this server to allow it.",
          )}
        </caption>
      )}
      <thead>
        <tr>
          <th scope="col">#</th>
          <th scope="col">{t("Player")}</th>
          <th scope="col">{heading}</th>
          <th scope="col">
            <span class="unseen">{t("Replay")}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <Row key={index} row={row} own={isSame(row, best)} />
        ))}
      </tbody>
    </table>
  );
}
