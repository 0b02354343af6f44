import { useCallback, useRef, useState } from "preact/hooks";
import type { Tournament } from "../../../../shared/features/workshop/tournament/tournament.ts";
import { useLoaded } from "../../../ui/hooks.ts";
import { fetchTournament, isGone } from "./api.ts";

const REFRESH_MS = { teacher: 2000, pupil: 5000, finished: 60_000 };

interface Known {
  /** It stays as last seen while the server cannot be reached. */
  tournament?: Tournament | undefined;
  error?: Error;
}

function refreshMsOf(tournament: Tournament | undefined): number {
  if (tournament?.phase === "finished") return REFRESH_MS.finished;
  return tournament?.isTeacher ? REFRESH_MS.teacher : REFRESH_MS.pupil;
}

/** Keeps a tournament up to date. `refresh` never rejects. */
export function useTournament(code: string): Known & { refresh(): Promise<void> } {
  const [known, setKnown] = useState<Known>({});
  const turns = useRef({ asked: 0, shown: 0 }).current;
  const refresh = useCallback(async () => {
    const turn = ++turns.asked;
    const next: Known = await fetchTournament(code).then(
      (tournament) => ({ tournament }),
      (error: Error) => (isGone(error) ? { error, tournament: undefined } : { error }),
    );
    // Answers may overtake each other.
    if (turn < turns.shown) return;
    turns.shown = turn;
    setKnown(({ tournament }) => ({ tournament, ...next }));
  }, [code]);
  useLoaded(refresh, refreshMsOf(known.tournament));
  return { ...known, refresh };
}
