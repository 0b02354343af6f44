// What anyone sees of a tournament once it has started. It lasts.
import type { JSX } from "preact";
import {
  bracketOf,
  championOf,
  type Tie,
} from "../../../../shared/features/workshop/tournament/knock-out.ts";
import { tableOf } from "../../../../shared/features/workshop/tournament/round-robin.ts";
import { router } from "../../../platform/router.ts";
import { ordinal } from "../../../room/wording/format.ts";
import { Problem } from "../../../ui/lazy.tsx";
import { SiteLink } from "../../../ui/links.tsx";
import { saveFile } from "../../../ui/save-file.tsx";
import { rich, t } from "../../../words/t.ts";
import { fetchCsv, holdAgain } from "./api.ts";
import { lookIn } from "./billing.ts";
import { Bracket } from "./bracket.tsx";
import { Champion } from "./champion.tsx";
import { DeleteButton } from "./delete-button.tsx";
import { GameList } from "./game-list.tsx";
import { entryOf, type TournamentProps, tournamentPath, useAction } from "./parts.tsx";
import { Progress } from "./round-robin.tsx";
import { Table } from "./table.tsx";

function Actions({ tournament: { code, next, phase, isTeacher } }: TournamentProps): JSX.Element {
  const { isBusy, problem, attempt } = useAction();
  const saveCsv = async (): Promise<void> =>
    saveFile(await fetchCsv(code), `snakepit-tournament-${code}.csv`);
  const goToNext = async (): Promise<void> => {
    router.go(tournamentPath(next ?? (await holdAgain(code)).code));
  };
  return (
    <div class="row tournament-wrap tournament-actions">
      <button type="button" onClick={() => attempt(saveCsv)}>
        {t("Save as CSV")}
      </button>
      {(next || (isTeacher && phase === "finished")) && (
        <button type="button" disabled={isBusy} onClick={() => attempt(goToNext)}>
          {next ? t("The next tournament") : t("Hold it again")}
        </button>
      )}
      {isTeacher && <DeleteButton code={code} />}
      <Problem error={problem} />
    </div>
  );
}

export function Results(props: TournamentProps & { isBigScreen?: boolean }): JSX.Element {
  const { tournament } = props;
  const { entries } = tournament;
  const bracket = bracketOf(tournament);
  const champion = championOf(bracket);
  const own = entries.find(({ isYours }) => isYours);
  const place = own && bracket.length > 0 && tableOf(tournament).find(({ entry }) => entry === own.id)?.place;
  return (
    <>
      {champion !== null && (
        <Champion
          entry={entryOf(tournament, champion)}
          look={lookIn(bracket.at(-1)?.[0] as Tie, champion)}
          isBigScreen={!!props.isBigScreen}
        />
      )}
      {bracket.length === 0 && <Progress tournament={tournament} />}
      {own && (
        <section class="card stack tight" aria-label={t("Your program’s games")}>
          <h2>{t("Your program’s games")}</h2>
          {place && (
            <p>
              {t("You came {place} of {count} in the round robin.", {
                place: ordinal(place),
                count: entries.length,
              })}
            </p>
          )}
          {own.isRemoved && <p>{t("Your entry was removed.")}</p>}
          <GameList tournament={tournament} entry={own} />
        </section>
      )}
      {!own && !tournament.isTeacher && (
        <p class="card">
          {rich("You have no entry here. If you entered on another device, add this one under {page}.", {
            page: <SiteLink to="/me">{t("Your devices and data")}</SiteLink>,
          })}
        </p>
      )}
      <Table {...props} heading={bracket.length > 0 ? t("Round robin") : undefined} />
      {bracket.length > 0 && <Bracket tournament={tournament} rounds={bracket} />}
      <Actions {...props} />
    </>
  );
}
