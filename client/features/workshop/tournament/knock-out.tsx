// The knock-out, as the class watches it. A result goes to the server only once it has been seen, so that neither the
// bracket nor a pupil's phone gives it away.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { bracketOf, TIE_RULES, type Tie } from "../../../../shared/features/workshop/tournament/knock-out.ts";
import type { Tournament } from "../../../../shared/features/workshop/tournament/tournament.ts";
import { Portrait } from "../../../board/swatch.tsx";
import { Choice, Toggle } from "../../../ui/choice.tsx";
import { takeFocus, useShownFor } from "../../../ui/hooks.ts";
import { Problem } from "../../../ui/lazy.tsx";
import { t } from "../../../words/t.ts";
import { BoutViewer } from "../viewer/bout-viewer.tsx";
import { reportGames } from "./api.ts";
import { after, type Billing, lookIn, nextGameOf, stage } from "./billing.ts";
import { Bracket, roundName } from "./bracket.tsx";
import { type Played, playGames } from "./games.ts";
import { EntryName, entryOf, removedIn, type TournamentProps } from "./parts.tsx";
import { Table } from "./table.tsx";
import { useJob } from "./use-job.ts";
import { venueOf } from "./venue.ts";
import "./knock-out.css";

const SPEEDS = ["1", "2", "4"] as const;
const INTRODUCTION_MS = 2500;
const VERDICT_MS = 3500;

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

function Introduction({ tournament, tie }: { tournament: Tournament; tie: Tie }): JSX.Element {
  const [first, second] = tie.sides
    .flatMap((side) => side ?? [])
    .map(({ entry }) => (
      <p key={entry}>
        <Portrait of={lookIn(tie, entry)} />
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
  const { game, tie, rounds } = billing;
  const [step, setStep] = useState<"introduction" | "board" | "verdict" | "over">("introduction");
  const [wasWatched, setWatched] = useState(false);
  const names = game.sides.map((entry) => entryOf(tournament, entry).name);
  const staging = useMemo(() => played && stage(tournament, billing, played), [played, ...names]);
  const bout = useMemo(() => staging?.replay && { replay: staging.replay }, [staging]);
  const isIntroduced = useShownFor(INTRODUCTION_MS);
  useEffect(() => {
    if (step === "introduction" && isIntroduced && played) setStep(bout ? "board" : "verdict");
    if (step !== "verdict" || !played || !goesOnByItself) return;
    const timer = setTimeout(() => setStep("over"), VERDICT_MS);
    return () => clearTimeout(timer);
  }, [step, isIntroduced, played, goesOnByItself]);
  const isDue = !!played && (step === "over" || isSkipped);
  const problem = useJob(isDue, async (persist) => {
    if (isDue) await persist(() => reportGames(tournament.code, [played.report]).then(refresh));
  });

  const verdict = step === "verdict" || step === "over" ? staging : undefined;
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
          class={verdict ? "primary" : ""}
          ref={takeFocus}
          onClick={() => setStep(verdict ? "over" : "verdict")}
        >
          {verdict ? t("Go on") : t("Skip to the result")}
        </button>
      </div>
      {!props.isStale && <Problem error={problem} />}
      <div class="tournament-stage">
        {bout && step !== "introduction" ? (
          <BoutViewer
            // A game that is skipped starts afresh, at its end.
            showing={Number(!!verdict && !wasWatched)}
            bout={bout}
            tick={verdict ? Infinity : 1}
            autoplay={!verdict}
            speed={speed}
            bare
            onEnded={() => {
              setWatched(true);
              setStep("verdict");
            }}
          />
        ) : (
          <Introduction tournament={tournament} tie={tie} />
        )}
        <div class={`tournament-verdict ${verdict?.endsLow ? "high" : ""}`} role="status">
          {verdict && <h3>{verdict.headline}</h3>}
          {!played && isIntroduced && <p>{t("Loading…")}</p>}
          {verdict?.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </div>
      </div>
    </section>
  );
}

/** The second half of a double click would land on the next game or round, and give its result away. */
const ignoreSecondClick = (event: MouseEvent): unknown => event.detail > 1 && event.stopPropagation();

/** Before the first game, and after a reload. */
function Interval({ onBegin, ...props }: TournamentProps & { onBegin(): void }): JSX.Element {
  const { tournament } = props;
  const rounds = bracketOf(tournament);
  const isUnderWay = rounds.flat().some(({ games }) => games[0]?.outcome);
  return (
    <>
      <div class="row spread tournament-wrap">
        <h2>{isUnderWay ? t("The knock-out is under way") : t("The round robin is over")}</h2>
        <button type="button" class="primary" ref={takeFocus} onClick={onBegin}>
          {isUnderWay ? t("Go on") : t("Watch the knock-out")}
        </button>
      </div>
      {isUnderWay && <Bracket tournament={tournament} rounds={rounds} />}
      <Table {...props} heading={isUnderWay ? t("Round robin") : undefined} />
    </>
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
  if (!hasBegun) return <Interval {...props} onBegin={() => setBegun(true)} />;
  return (
    <div class="tournament-knock-out" onClickCapture={ignoreSecondClick}>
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
        {!props.isStale && <Problem error={problem} />}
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
