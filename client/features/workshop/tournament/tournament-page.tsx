// A tournament's one address: the teacher's big screen, and everyone's view of the results.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { bracketOf } from "../../../../shared/features/workshop/tournament/knock-out.ts";
import { tidyCode } from "../../../../shared/protocol/room-code.ts";
import { router, showTitle } from "../../../platform/router.ts";
import { readStored, writeStored } from "../../../platform/storage.ts";
import { keepAwake } from "../../../platform/wake-lock.ts";
import type { PageProps } from "../../../room/feature.tsx";
import { Problem } from "../../../ui/lazy.tsx";
import { t } from "../../../words/t.ts";
import { KnockOut } from "./knock-out.tsx";
import { PupilLobby, TeacherLobby } from "./lobby.tsx";
import { hasStarted, type TournamentProps, titleOf } from "./parts.tsx";
import { Results } from "./results.tsx";
import { RoundRobin } from "./round-robin.tsx";
import { useTournament } from "./use-tournament.ts";
import "./tournament.css";

function Games(props: TournamentProps): JSX.Element {
  useEffect(keepAwake, []);
  return bracketOf(props.tournament).length > 0 ? <KnockOut {...props} /> : <RoundRobin {...props} />;
}

function Screen(props: TournamentProps): JSX.Element {
  const { code, phase, isTeacher } = props.tournament;
  // Only the tab that was asked to plays the games, so that the teacher's phone can look on.
  const [playsHere, setPlaysHere] = useState(readStored("sessionStorage", "tournament").code === code);
  const playHere = (): void => {
    writeStored("sessionStorage", "tournament", { code });
    setPlaysHere(true);
  };
  if (!hasStarted(props.tournament))
    return isTeacher ? <TeacherLobby {...props} onStart={playHere} /> : <PupilLobby {...props} />;
  if (phase === "finished" || !isTeacher) return <Results {...props} isBigScreen={isTeacher && playsHere} />;
  if (playsHere) return <Games {...props} />;
  return (
    <>
      <div class="card row spread tournament-wrap">
        <p>{t("This tab only looks on. If no other tab is playing the games, they wait.")}</p>
        <button type="button" class="primary" onClick={playHere}>
          {t("Play the rest here")}
        </button>
      </div>
      <Results {...props} />
    </>
  );
}

function Page({ code }: { code: string }): JSX.Element {
  const { tournament, error, refresh } = useTournament(code);
  const title = tournament ? titleOf(tournament) : t("Tournament");
  useEffect(() => showTitle(title), [title]);
  return (
    <main class="tournament">
      <header class="row">
        <h1 class="grow" dir="auto">
          {title}
        </h1>
        <button type="button" onClick={() => router.go("/workshop")}>
          {t("Workshop")}
        </button>
      </header>
      <Problem error={error} />
      {tournament ? (
        <Screen tournament={tournament} refresh={refresh} isStale={!!error} />
      ) : (
        !error && <p class="quiet">{t("Loading…")}</p>
      )}
    </main>
  );
}

export function TournamentPage({ id }: PageProps): JSX.Element | null {
  useEffect(() => void (id || router.replace("/workshop?tournament")), [id]);
  return id ? <Page key={id} code={tidyCode(id)} /> : null;
}
