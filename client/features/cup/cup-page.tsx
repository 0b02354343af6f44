// The lasting page of a finished cup.

import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import {
  type CupRecord,
  type CupRow,
  leadersIn,
  outcomeOf,
  type PlayedGame,
} from "../../../shared/features/cup/cup.ts";
import { Portrait, Swatch } from "../../board/swatch.tsx";
import { MenuLayout } from "../../menu/menu-layout.tsx";
import { fetchTable } from "../../platform/admin-api.ts";
import { apiUrl, request } from "../../platform/api.ts";
import { replayPath } from "../../platform/router.ts";
import type { PageProps } from "../../room/feature.tsx";
import { ClipLink } from "../../room/highlight/clip-link.tsx";
import { roomTitle } from "../../room/wording/room.ts";
import { useLoaded } from "../../ui/hooks.ts";
import { Problem } from "../../ui/lazy.tsx";
import { HomeButton, SiteLink } from "../../ui/links.tsx";
import { csvQuery, pngOf, ShareOrSave, saveFile } from "../../ui/save-file.tsx";
import { shownName } from "../../words/names.ts";
import { labelled, languageTag, rich, t } from "../../words/t.ts";
import { describeGameOutcome, describeSharedCup, explainFinal } from "./outcome.ts";
import { drawCup } from "./picture.ts";
import { describeCupAward, gameTitle } from "./words.ts";
import "./cup-page.css";

const cupPath = (id: string): string => `cups/${encodeURIComponent(id)}`;

function Row({ row, games }: { row: CupRow; games: PlayedGame[] }): JSX.Element {
  const award = row.award && describeCupAward(row.award);
  const points = games.map(({ results }) => results.find(({ id }) => id === row.id)?.points ?? "–");
  return (
    <tr>
      <td>{row.place}</td>
      <th scope="row">
        <Swatch of={row} /> <bdi translate={false}>{shownName(row.name)}</bdi>
        {award && (
          <small class="quiet">
            <span aria-hidden="true">{award.emoji}</span> {labelled(award.title, award.detail)}
          </small>
        )}
        <small class="quiet by-game">{t("By game: {points}", { points: points.join(" · ") })}</small>
      </th>
      <td>
        <strong>{row.points}</strong>
      </td>
      {games.map(({ matchId }, index) => (
        <td key={matchId} class="quiet">
          {points[index]}
        </td>
      ))}
    </tr>
  );
}

function Game({ game, table }: { game: PlayedGame; table: CupRow[] }): JSX.Element {
  const { matchId, weight } = game;
  const title = gameTitle(game);
  return (
    <li>
      {matchId ? (
        <SiteLink to={replayPath(matchId)} label={t("Watch {game}", { game: title })}>
          {title}
        </SiteLink>
      ) : (
        title
      )}
      {matchId && weight > 1 && ` ×${weight.toLocaleString(languageTag())}`}
      <span class="quiet"> · {describeGameOutcome(outcomeOf(game), table)}</span>
      {matchId && " · "}
      {matchId && <ClipLink matchId={matchId}>{t("Make a GIF")}</ClipLink>}
    </li>
  );
}

function Cup({ cup }: { cup: CupRecord }): JSX.Element {
  const { id, table } = cup;
  const champion = table.find((row) => row.id === cup.champion) as CupRow;
  const champions = leadersIn(table);
  const games = cup.games.filter(({ matchId }) => matchId);
  const explanation = explainFinal(cup.games.map(outcomeOf).at(-1) ?? null, table);
  const date = new Date(cup.endedAt).toLocaleDateString(languageTag(), { dateStyle: "long" });
  const [problem, setProblem] = useState<Error>();
  const saveCsv = (): void => {
    setProblem(undefined);
    fetchTable(`${cupPath(id)}/table.csv${csvQuery()}`).then(
      (csv) => saveFile(csv, `snakepit-cup-${id}.csv`),
      setProblem,
    );
  };
  const { value: picture } = useLoaded(
    useCallback(
      () => pngOf(drawCup({ ...cup, name: roomTitle(cup) }, date), `snakepit-cup-${id}.png`),
      [cup, date],
    ),
  );
  return (
    <>
      <header>
        <div class="row">
          {champions.map((row) => (
            <Portrait key={row.id} of={row} />
          ))}
        </div>
        <h2>
          <span aria-hidden="true">🏆</span>{" "}
          {champions.length > 1
            ? describeSharedCup(champions)
            : rich("{name} won the cup", { name: <bdi translate={false}>{shownName(champion.name)}</bdi> })}
        </h2>
        <p class="quiet">
          <bdi translate={false}>{roomTitle(cup)}</bdi> · {date}
        </p>
        {explanation && <p class="quiet">{explanation}</p>}
      </header>
      <div class="row">
        {picture && <ShareOrSave file={picture} label={t("Save as a picture")} />}
        <button type="button" onClick={saveCsv}>
          {t("Save as CSV")}
        </button>
      </div>
      {problem && <Problem error={problem} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, and so must take the keyboard */}
      <section class="cup-sheet" aria-label={t("The table")} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">#</th>
              <th scope="col">{t("Player")}</th>
              <th scope="col">{t("Points")}</th>
              {games.map((game) => (
                <th
                  key={game.matchId}
                  scope="col"
                  class="quiet"
                  title={gameTitle(game)}
                  aria-label={gameTitle(game)}
                >
                  {cup.games.indexOf(game) + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.map((row) => (
              <Row key={row.id} row={row} games={games} />
            ))}
          </tbody>
        </table>
      </section>
      <h3>{t("Games and replays")}</h3>
      <ol>
        {cup.games.map((game, index) => (
          <Game key={index} game={game} table={table} />
        ))}
      </ol>
    </>
  );
}

export function CupPage({ id = "" }: PageProps): JSX.Element {
  const { value: cup, error } = useLoaded(useCallback(() => request<CupRecord>(apiUrl(cupPath(id))), [id]));
  return (
    <MenuLayout class="cup-page">
      {error && <Problem error={error} />}
      {cup ? <Cup cup={cup} /> : !error && <p class="quiet">{t("Loading…")}</p>}
      <HomeButton />
    </MenuLayout>
  );
}
