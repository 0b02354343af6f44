// The round robin, while this browser plays it.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { roundRobinOf } from "../../../../shared/features/workshop/tournament/round-robin.ts";
import { isolate } from "../../../room/wording/format.ts";
import { Problem } from "../../../ui/lazy.tsx";
import { t } from "../../../words/t.ts";
import { fetchTournament, reportGames } from "./api.ts";
import { playGames } from "./games.ts";
import { Outbox } from "./outbox.ts";
import { entryOf, removedIn, type TournamentProps } from "./parts.tsx";
import { Table } from "./table.tsx";
import { useJob } from "./use-job.ts";
import { venueOf } from "./venue.ts";
import "./round-robin.css";

export function Progress({ tournament }: Pick<TournamentProps, "tournament">): JSX.Element {
  const games = roundRobinOf(tournament);
  const played = games.filter(({ outcome }) => outcome).length;
  return (
    <label class="tournament-progress">
      {t("Round robin: {played, number} of {count, number} games", { played, count: games.length })}
      <progress value={played} max={games.length} />
    </label>
  );
}

export function RoundRobin(props: TournamentProps): JSX.Element {
  const { code } = props.tournament;
  const [slowcoach, setSlowcoach] = useState<number>();
  const slow = slowcoach === undefined ? undefined : entryOf(props.tournament, slowcoach);
  const problem = useJob(removedIn(props.tournament), async (persist, stopped) => {
    // A browser does not freeze a background tab that holds a lock. Plain HTTP has none.
    const released = new Promise((resolve) => stopped.addEventListener("abort", resolve));
    void navigator.locks?.request("tournament", { mode: "shared" }, () => released);

    // Through a cut the games go on, and their results wait here.
    const outbox = new Outbox((reports) => reportGames(code, reports));
    await persist(async () => {
      await outbox.flush();
      const tournament = await fetchTournament(code);
      const left = roundRobinOf(tournament).filter(({ outcome }) => !outcome);
      await playGames(
        await venueOf(tournament, stopped),
        left,
        ({ report }) => outbox.add(report),
        setSlowcoach,
      );
      await outbox.flush();
    });
    await props.refresh();
  });
  return (
    <>
      <div class="row tournament-wrap">
        <Progress tournament={props.tournament} />
        <p class="quiet small">{t("The games are played in your browser, while this page is open.")}</p>
      </div>
      {!props.isStale && <Problem error={problem} />}
      {slow && !slow.isRemoved && (
        <p class="tournament-warning" role="status">
          {t(
            "The program of {name} thinks slowly. Wait for it, or press its name in the table to remove it.",
            { name: isolate(slow.name) },
          )}
        </p>
      )}
      <Table {...props} />
    </>
  );
}
