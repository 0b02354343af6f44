// What the routes and the database's thread both know of a tournament.
import type { Entry, Tournament } from "../../../../shared/features/workshop/tournament/tournament.ts";
import { Refusal } from "../../../../shared/refusal.ts";
import { msg } from "../../../../shared/words.ts";

export interface StoredEntry extends Omit<Entry, "isYours" | "label"> {
  /** What was typed, where `name` is a generated one. Under this key, a name's removal finds it. */
  typed?: { name: string };
}

export interface State extends Omit<Tournament, "entries" | "isTeacher"> {
  entries: StoredEntry[];
  lastEntryId: number;
  /** The server's owner opened it. */
  isOwners: boolean;
}

/** A tournament, and who someone is to it. */
export interface Standpoint {
  state: State;
  isTeacher: boolean;
  /** Their entries. Only players who were joined after the start have more than one. */
  own: number[];
}

/** Who asks for a change. */
export interface Asker {
  device: string;
  payer?: string;
  now: number;
}

export const noSuchTournament = (): Refusal =>
  new Refusal(
    "not-found",
    msg("There is no tournament with that code. Check it with your teacher. Old ones are cleared away."),
  );

export const hasStarted = ({ phase }: State): boolean => phase === "playing" || phase === "finished";

export function requireTeacher({ isTeacher }: Pick<Standpoint, "isTeacher">): void {
  if (!isTeacher) throw new Refusal("not-allowed", msg("Only whoever opened this tournament can do that."));
}

export function requireUnstarted(state: State): void {
  if (hasStarted(state)) throw new Refusal("not-allowed", msg("This tournament has already started."));
}

export function requireStarted(state: State): void {
  if (!hasStarted(state)) throw new Refusal("not-allowed", "This tournament has not started.");
}
