// What several of a tournament's screens share.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { idOfSide } from "../../../../shared/features/workshop/referee.ts";
import type { Entry, Tournament } from "../../../../shared/features/workshop/tournament/tournament.ts";
import { renameSnake } from "../../../../shared/replay/cast.ts";
import type { Replay } from "../../../../shared/replay/file-format.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import { shownName } from "../../../words/names.ts";
import { t } from "../../../words/t.ts";

export interface TournamentProps {
  tournament: Tournament;
  /** Fetches it again, after a change. */
  refresh(): Promise<void>;
  /** It could not be fetched, and the page already says why. */
  isStale?: boolean;
}

export const tournamentPath = (code: string): string => `/tournament/${code}`;

export const titleOf = ({ name, preset }: Pick<Tournament, "name" | "preset">): string =>
  name || t("{game} tournament", { game: t(PRESETS[preset].name) });

export const entryOf = ({ entries }: Pick<Tournament, "entries">, id: number): Entry =>
  entries.find((entry) => entry.id === id) as Entry;

export const EntryName = ({ entry }: { entry: Entry }): JSX.Element => (
  <bdi class="name" translate={false}>
    {shownName(entry.name)}
  </bdi>
);

interface Action {
  isBusy: boolean;
  problem: Error | undefined;
  attempt(action: () => Promise<unknown>): Promise<void>;
}

/** For buttons that ask the server for something. */
export function useAction(): Action {
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Error>();
  async function attempt(action: () => Promise<unknown>): Promise<void> {
    setBusy(true);
    setProblem(undefined);
    await action().catch(setProblem);
    setBusy(false);
  }
  return { isBusy, problem, attempt };
}

/** Changes when an entry is removed, after which its games must be played anew. */
export const removedIn = ({ entries }: Tournament): number =>
  entries.filter(({ isRemoved }) => isRemoved).length;

export const hasStarted = ({ phase }: Pick<Tournament, "phase">): boolean =>
  phase === "playing" || phase === "finished";

export const withNames = (replay: Replay, names: readonly string[]): Replay => ({
  ...replay,
  log: names.reduce((log, name, side) => renameSnake(log, idOfSide(side), name), replay.log),
});
