// Who is best at each game.

import type { JSX } from "preact";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { GameArt } from "../../../room/lobby/game-art.tsx";
import { Crown } from "../../../ui/icon.tsx";
import { languageTag, t } from "../../../words/t.ts";
import { namesOf } from "../data/words.ts";
import { type GameRecord, gameRecords } from "./figures.ts";
import { type ClubProps, Fold, PersonRow, Who } from "./parts.tsx";

function Game({ preset, rows, best, ownIds }: GameRecord & Pick<ClubProps, "ownIds">): JSX.Element {
  const title = t(PRESETS[preset].name);
  const summary = (
    <>
      <GameArt preset={preset} />
      <span class="grow">
        <span class="heading">{title}</span>
        {best[0] && (
          <b class="club-best">
            <Crown label={t("Most wins")} /> <span>{namesOf(best)}</span>
          </b>
        )}
        <span class="quiet small">
          {best[0]
            ? t("Won {won} of {played}", { won: best[0].won, played: best[0].played })
            : t("No winner yet")}
        </span>
      </span>
    </>
  );
  return (
    <Fold class="club-tile" summary={summary}>
      <table class="club-table" aria-label={title}>
        <thead>
          <tr>
            <th scope="col" class="wide">
              {t("Player")}
            </th>
            <th scope="col">{t("Played")}</th>
            <th scope="col" colSpan={2}>
              {t("Won")}
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <PersonRow key={row.id} isOwn={ownIds.includes(row.id)}>
              <th scope="row" class="wide">
                <Who person={row} />
              </th>
              <td class="quiet">{row.played}</td>
              <td>
                <b>{row.won}</b>
              </td>
              <td class="quiet small">
                {(row.won / row.played).toLocaleString(languageTag(), { style: "percent" })}
              </td>
            </PersonRow>
          ))}
        </tbody>
      </table>
    </Fold>
  );
}

export function GamesView({ club, ownIds }: ClubProps): JSX.Element {
  return (
    <div class="club-tiles">
      {gameRecords(club.people).map((record) => (
        <Game key={record.preset} {...record} ownIds={ownIds} />
      ))}
    </div>
  );
}
