// The server's routes for tournaments.
import type { Fault } from "../../../../shared/features/workshop/program.ts";
import type {
  EnteredPrograms,
  GameReport,
  NewEntry,
  NewTournament,
  Pair,
  PlayedGame,
  Tournament,
  TournamentSummary,
} from "../../../../shared/features/workshop/tournament/tournament.ts";
import type { Replay } from "../../../../shared/replay/file-format.ts";
import { callAdmin, fetchTable } from "../../../platform/admin-api.ts";
import { ApiError, apiUrl, request, whoAsks } from "../../../platform/api.ts";
import { ownerToken } from "../../../platform/owner.ts";
import { isClassroom } from "../../../platform/preferences.ts";
import { withPassword } from "../../../room/password.ts";
import { csvQuery } from "../../../ui/save-file.tsx";

/** A request that a cut has left hanging would otherwise hold up all that follow it. */
const ANSWER_WITHIN_MS = 20_000;

const pathOf = (code: string, rest = ""): string => `tournaments/${encodeURIComponent(code)}${rest}`;

function ask<T>(path: string, method = "GET", body?: object): Promise<T> {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), ANSWER_WITHIN_MS);
  const headers = { ...whoAsks(), ...(body && { "content-type": "application/json" }) };
  return request<T>(apiUrl(path), {
    method,
    headers,
    body: JSON.stringify(body),
    signal: limit.signal,
  }).finally(() => clearTimeout(timer));
}

export const isGone = (error: Error | undefined): boolean =>
  error instanceof ApiError && error.code === "not-found";

export const fetchTournament = (code: string): Promise<Tournament> => ask(pathOf(code));

export const fetchOwnTournaments = async (): Promise<TournamentSummary[]> =>
  (await ask<{ tournaments: TournamentSummary[] }>("tournaments")).tournaments;

/** It is `null` if the server wants a password, and none is given. */
export const openTournament = (terms: NewTournament): Promise<Tournament | null> =>
  isClassroom && ownerToken.peek()
    ? callAdmin("POST /tournaments", terms)
    : withPassword((password) => ask("tournaments", "POST", { ...terms, password }));

export const holdAgain = (code: string): Promise<Tournament> => ask(pathOf(code, "/again"), "POST", {});

export const deleteTournament = (code: string): Promise<unknown> => ask(pathOf(code), "DELETE");

export const setPhase = (code: string, phase: Exclude<Tournament["phase"], "finished">): Promise<unknown> =>
  ask(pathOf(code, "/phase"), "PUT", { phase });

export const enter = (code: string, entry: NewEntry): Promise<unknown> =>
  ask(pathOf(code, "/entry"), "PUT", entry);

/** The teacher enters a program for someone else. */
export const addEntry = (code: string, entry: NewEntry): Promise<unknown> =>
  ask(pathOf(code, "/entries"), "POST", entry);

export const removeEntry = (code: string, entry: number): Promise<unknown> =>
  ask(pathOf(code, `/entries/${entry}`), "DELETE");

export const fetchPrograms = async (code: string): Promise<EnteredPrograms> =>
  (await ask<{ programs: EnteredPrograms }>(pathOf(code, "/programs"))).programs;

export const reportGames = (code: string, games: GameReport[]): Promise<unknown> =>
  ask(pathOf(code, "/games"), "POST", { games });

export async function fetchGame(
  code: string,
  id: string,
): Promise<{ faults: Pair<Fault | null>; replay: Replay | null }> {
  const { faults, replay } = await ask<PlayedGame>(pathOf(code, `/games/${id}`));
  return { faults, replay: replay && { ...replay, log: Uint8Array.from(replay.log) } };
}

export const fetchCsv = (code: string): Promise<Blob> => fetchTable(pathOf(code, `/table.csv${csvQuery()}`));
