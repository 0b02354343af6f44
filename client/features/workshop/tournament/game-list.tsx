// An entry's games, each of which can be stepped through.
import type { JSX } from "preact";
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import type { Language } from "../../../../shared/features/workshop/program.ts";
import type { Result } from "../../../../shared/features/workshop/referee.ts";
import { rerun } from "../../../../shared/features/workshop/rerun.ts";
import {
  type Fixture,
  hasForfeited,
  resultFor,
} from "../../../../shared/features/workshop/tournament/fixtures.ts";
import { bracketOf } from "../../../../shared/features/workshop/tournament/knock-out.ts";
import { nameOfSide } from "../../../../shared/features/workshop/tournament/play.ts";
import { roundRobinOf } from "../../../../shared/features/workshop/tournament/round-robin.ts";
import type { Entry, Tournament } from "../../../../shared/features/workshop/tournament/tournament.ts";
import { msg } from "../../../../shared/words.ts";
import { isolate } from "../../../room/wording/format.ts";
import { Dialog } from "../../../ui/dialog.tsx";
import { useLoaded } from "../../../ui/hooks.ts";
import { Problem } from "../../../ui/lazy.tsx";
import { labelled, t } from "../../../words/t.ts";
import { FaultNote } from "../editor/fault-note.tsx";
import { LANGUAGE_NAMES } from "../programs/starters.ts";
import { Sandbox } from "../sandbox/sandbox.ts";
import { BoutViewer } from "../viewer/bout-viewer.tsx";
import { fetchGame, fetchPrograms } from "./api.ts";
import { roundName } from "./bracket.tsx";
import { MAX_HANGS } from "./games.ts";
import { EntryName, entryOf, withNames } from "./parts.tsx";
import "./game-list.css";

const RESULT_NAMES: Record<Result, string> = { won: msg("A win"), drawn: msg("A draw"), lost: msg("A loss") };

interface GameListProps {
  tournament: Tournament;
  entry: Entry;
}

const rivalIn = ({ sides }: Fixture, { id }: Entry): number => (sides[0] === id ? sides[1] : sides[0]);

const describeResult = (game: Fixture, { id }: Entry): string =>
  hasForfeited(id, game) ? t("A forfeit") : t(RESULT_NAMES[resultFor(id, game) as Result]);

/** A sandbox that lasts as long as the component, and so loads its language once for all the games. */
function useSandbox(language: Language): { sandbox: Sandbox; last: Promise<unknown> } {
  const shared = useMemo(() => ({ sandbox: new Sandbox(language), last: Promise.resolve() }), [language]);
  useEffect(() => () => shared.sandbox.close(), [shared]);
  return shared;
}

interface GameProps extends GameListProps {
  game: Fixture;
  shared: ReturnType<typeof useSandbox>;
}

function Game({ tournament: { code }, entry, game, shared }: GameProps): JSX.Element {
  const side = game.sides.indexOf(entry.id);
  const { value: played, error } = useLoaded(useCallback(() => fetchGame(code, game.id), [code, game.id]));
  const closed = useMemo(() => new AbortController(), []);
  useEffect(() => () => closed.abort(), [closed]);
  const { value: bout, error: rerunError } = useLoaded(
    useCallback(async () => {
      const replay = played?.replay;
      if (!replay) return null;
      const program = (await fetchPrograms(code))[entry.id];
      if (!program) return { replay };
      // The program is given the names that it saw in the game.
      const asPlayed = withNames(replay, [0, 1].map(nameOfSide));
      const again = shared.last.then(() => {
        closed.signal.throwIfAborted();
        return rerun(asPlayed, side, program.source, shared.sandbox, closed.signal);
      });
      shared.last = again.catch(() => null);
      return { ...(await again), replay };
    }, [played]),
  );
  const fault = played?.faults[side];
  const shown = bout ?? (rerunError && played?.replay ? { replay: played.replay } : null);
  return (
    <div class="stack tight tournament-game">
      <Problem error={error ?? rerunError} />
      {fault && <FaultNote fault={fault} />}
      {hasForfeited(rivalIn(game, entry), game) && <p>{t("The other program forfeited this game.")}</p>}
      {played && !played.replay && (
        <p class="quiet">
          {fault?.kind === "hung"
            ? t("After getting stuck in {count} games, a program forfeits the rest of the round robin.", {
                count: MAX_HANGS,
              })
            : t("This game has no replay.")}
        </p>
      )}
      {shown && <BoutViewer bout={shown} side={side} language={entry.language} autoplay />}
      {!shown && !error && played?.replay !== null && (
        <p class="quiet">{t("Loading {language}…", { language: LANGUAGE_NAMES[entry.language] })}</p>
      )}
    </div>
  );
}

export function GameList({ tournament, entry }: GameListProps): JSX.Element {
  const [opened, setOpened] = useState<Fixture | null>(null);
  const shared = useSandbox(entry.language);
  const bracket = bracketOf(tournament);
  const isOwn = (game: Fixture): boolean => resultFor(entry.id, game) !== null;
  const league = roundRobinOf(tournament).filter(isOwn);
  const rows = [
    ...bracket
      .map((ties) => ({ round: roundName(ties), games: ties.flatMap(({ games }) => games).filter(isOwn) }))
      .reverse(),
    ...tournament.entries.map(({ id }) => ({
      round: "",
      games: league.filter((game) => rivalIn(game, entry) === id),
    })),
  ].filter(({ games }) => games.length > 0);
  const rivalOf = (game: Fixture): Entry => entryOf(tournament, rivalIn(game, entry));
  const titleOf = (game: Fixture): string =>
    labelled(t("Against {name}", { name: isolate(rivalOf(game).name) }), describeResult(game, entry));
  return (
    <>
      {rows.length === 0 && <p class="quiet">{t("No games have been played yet.")}</p>}
      <ul class="tournament-games">
        {rows.map(({ round, games }) => (
          <li key={games[0]?.id}>
            <span class="grow">
              {round && <small class="heading">{round}</small>}
              <EntryName entry={rivalOf(games[0] as Fixture)} />
            </span>
            {games.map((game) => (
              <button
                key={game.id}
                type="button"
                class="small"
                data-result={resultFor(entry.id, game)}
                aria-label={titleOf(game)}
                onClick={() => setOpened(game)}
              >
                {describeResult(game, entry)}
              </button>
            ))}
          </li>
        ))}
      </ul>
      {opened && (
        <Dialog label={titleOf(opened)} onClose={() => setOpened(null)}>
          <Game tournament={tournament} entry={entry} game={opened} shared={shared} />
        </Dialog>
      )}
    </>
  );
}
