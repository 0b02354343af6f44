// The knock-out, as the class watches it. A result goes to the server only once it has been seen, so that neither the
// bracket nor a pupil's phone gives it away.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import {
  type Fixture,
  hasForfeited,
  resultFor,
} from "../../../../shared/features/workshop/tournament/fixtures.ts";
import { bracketOf, TIE_RULES, type Tie } from "../../../../shared/features/workshop/tournament/knock-out.ts";
import type { Tournament } from "../../../../shared/features/workshop/tournament/tournament.ts";
import { isolate } from "../../../room/wording/format.ts";
import { Choice, Toggle } from "../../../ui/choice.tsx";
import { takeFocus, useShownFor } from "../../../ui/hooks.ts";
import { Problem } from "../../../ui/lazy.tsx";
import { t } from "../../../words/t.ts";
import { BoutViewer } from "../viewer/bout-viewer.tsx";
import { reportGames } from "./api.ts";
import { Bracket, roundName } from "./bracket.tsx";
import { type Played, playGames } from "./games.ts";
import { EntryName, entryOf, removedIn, SidePortrait, type TournamentProps, withNames } from "./parts.tsx";
import { Table } from "./table.tsx";
import { useJob } from "./use-job.ts";
import { venueOf } from "./venue.ts";

const SPEEDS = ["1", "2", "4"] as const;
const INTRODUCTION_MS = 2500;
const VERDICT_MS = 3500;

/** A game, and where it stands in the bracket. */
interface Billing {
  game: Fixture;
  tie: Tie;
  /** Its round, and those after it. */
  rounds: Tie[][];
}

function nextGameOf(tournament: Tournament): Billing | null {
  const rounds = bracketOf(tournament);
  for (const [round, ties] of rounds.entries())
    for (const tie of ties) {
      const game = tie.games.find(({ outcome }) => !outcome);
      if (game) return { game, tie, rounds: rounds.slice(round) };
    }
  return null;
}

const after = (tournament: Tournament, { report }: Played): Tournament => ({
  ...tournament,
  outcomes: { ...tournament.outcomes, [report.id]: report.outcome },
});

/** Plays the whole knock-out unseen, ahead of the class, so that it never waits for a language to load. */
function usePlayedAhead(tournament: Tournament): {
  games: Record<string, Played>;
  problem: Error | undefined;
} {
  const [games, setGames] = useState<Record<string, Played>>({});
  // The first result of a game counts, and another of the teacher's devices may have sent one.
  const isAstray = Object.values(games).some(
    ({ report: { id, outcome } }) => (tournament.outcomes[id] ?? outcome) !== outcome,
  );
  const problem = useJob(`${removedIn(tournament)} ${isAstray}`, async (persist, stopped) => {
    setGames({});
    const venue = await persist(() => venueOf(tournament, stopped));
    let ahead = tournament;
    const keep = (played: Played): void => {
      ahead = after(ahead, played);
      setGames((known) => ({ ...known, [played.report.id]: played }));
    };
    for (let next = nextGameOf(ahead); next; next = nextGameOf(ahead)) {
      const { game } = next;
      await persist(() => playGames(venue, [game], keep));
    }
  });
  return { games, problem };
}

function describeVerdict(tournament: Tournament, { game, rounds, tie }: Billing, played: Played): string[] {
  const result = { ...game, outcome: played.report.outcome };
  const named = (entry: number): { name: string } => ({ name: isolate(entryOf(tournament, entry).name) });
  const winner = game.sides.find((entry) => resultFor(entry, result) === "won");
  const settled = bracketOf(after(tournament, played)).at(-rounds.length)?.[rounds[0]?.indexOf(tie) ?? 0];
  return [
    winner === undefined ? t("Nobody wins this game") : t("{name} wins", named(winner)),
    ...game.sides
      .filter((entry) => hasForfeited(entry, result))
      .map((entry) => t("The program of {name} forfeits.", named(entry))),
    ...(settled?.winner && settled.decidedBy === "seed"
      ? [t("{name} goes through, for a better place in the table.", named(settled.winner.entry))]
      : []),
  ];
}

function Introduction({ tournament, game }: { tournament: Tournament; game: Fixture }): JSX.Element {
  const [first, second] = game.sides.map((entry, side) => (
    <p key={entry}>
      <SidePortrait side={side} />
      <EntryName entry={entryOf(tournament, entry)} />
    </p>
  ));
  return (
    <div class="tournament-versus">
      {first}
      <b>{t("vs")}</b>
      {second}
    </div>
  );
}

interface ShowProps extends TournamentProps {
  billing: Billing;
  /** Missing until it has been played. */
  played: Played | undefined;
  speed: number;
  goesOnByItself: boolean;
  isSkipped: boolean;
}

/** One game: its two sides, the board, and its verdict. */
function Show(props: ShowProps): JSX.Element {
  const { tournament, refresh, billing, played, speed, goesOnByItself, isSkipped } = props;
  const { game, rounds } = billing;
  const [step, setStep] = useState<"introduction" | "board" | "verdict" | "over">("introduction");
  const [wasWatched, setWatched] = useState(false);
  const replay = played?.bout?.replay;
  const names = game.sides.map((entry) => entryOf(tournament, entry).name);
  const bout = useMemo(() => replay && { replay: withNames(replay, names) }, [replay, ...names]);
  const isIntroduced = useShownFor(INTRODUCTION_MS);
  useEffect(() => {
    if (step === "introduction" && isIntroduced && played) setStep(bout ? "board" : "verdict");
    if (step !== "verdict" || !goesOnByItself) return;
    const timer = setTimeout(() => setStep("over"), VERDICT_MS);
    return () => clearTimeout(timer);
  }, [step, isIntroduced, played, goesOnByItself]);
  const isDue = !!played && (step === "over" || isSkipped);
  const problem = useJob(isDue, async (persist) => {
    if (isDue) await persist(() => reportGames(tournament.code, [played.report]).then(refresh));
  });

  const hasVerdict = played && (step === "verdict" || step === "over");
  const [headline, ...notes] = hasVerdict ? describeVerdict(tournament, billing, played) : [];
  return (
    <section class="card stack tight tournament-show" aria-label={t("Board")}>
      <div class="row spread tournament-wrap">
        <h2>
          {roundName(rounds[0] as Tie[])}
          {(game.leg > 1 || rounds.length === 1) && ` · ${t("Game {number}", { number: game.leg })}`}
        </h2>
        {rounds.length === 1 && (
          <p class="quiet">{t("First to {count} wins", { count: TIE_RULES.final.winsNeeded })}</p>
        )}
        <button
          type="button"
          class={hasVerdict ? "primary" : ""}
          ref={takeFocus}
          onClick={() => setStep(hasVerdict ? "over" : "verdict")}
        >
          {hasVerdict ? t("Go on") : t("Skip to the result")}
        </button>
      </div>
      <Problem error={problem} />
      <div class="tournament-stage">
        {bout && step !== "introduction" ? (
          <BoutViewer
            // A game that is skipped starts afresh, at its end.
            showing={Number(!!hasVerdict && !wasWatched)}
            bout={bout}
            tick={hasVerdict ? Infinity : 1}
            autoplay={!hasVerdict}
            speed={speed}
            bare
            onEnded={() => {
              setWatched(true);
              setStep("verdict");
            }}
          />
        ) : (
          <Introduction tournament={tournament} game={game} />
        )}
        <div class="tournament-verdict" role="status">
          {headline && <h3>{headline}</h3>}
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </div>
      </div>
    </section>
  );
}

export function KnockOut(props: TournamentProps): JSX.Element | null {
  const { tournament } = props;
  const { games, problem } = usePlayedAhead(tournament);
  const [hasBegun, setBegun] = useState(false);
  const [speed, setSpeed] = useState<(typeof SPEEDS)[number]>("2");
  const [goesOnByItself, setGoesOnByItself] = useState(true);
  /** The round that is being skipped, by how many rounds are left. */
  const [skipped, setSkipped] = useState(0);
  const billing = useMemo(() => nextGameOf(tournament), [tournament]);
  if (!billing) return null;
  const { game, tie, rounds } = billing;
  if (!hasBegun)
    return (
      <>
        <div class="row spread tournament-wrap">
          <h2>{t("The round robin is over")}</h2>
          <button type="button" class="primary" ref={takeFocus} onClick={() => setBegun(true)}>
            {t("Watch the knock-out")}
          </button>
        </div>
        <Table {...props} />
      </>
    );
  return (
    <div class="tournament-knock-out">
      <Show
        key={`${game.id} ${removedIn(tournament)}`}
        {...props}
        billing={billing}
        played={games[game.id]}
        speed={Number(speed)}
        goesOnByItself={goesOnByItself}
        isSkipped={skipped === rounds.length}
      />
      <Bracket tournament={tournament} rounds={rounds.slice(0, 2)} current={tie} />
      <div class="card stack tight">
        <Problem error={problem} />
        <div class="row spread tournament-wrap">
          <Choice
            legend={t("Speed")}
            options={SPEEDS}
            value={speed}
            onPick={setSpeed}
            show={(x) => `${x}×`}
          />
          <button type="button" onClick={() => setSkipped(rounds.length)}>
            {t("Skip this round")}
          </button>
        </div>
        <Toggle label={t("Go on without a click")} on={goesOnByItself} onChange={setGoesOnByItself} />
      </div>
    </div>
  );
}
