// What each person is shown of a tournament. Its link is private, as a room's is.
import { bracketOf, championOf } from "../../../../shared/features/workshop/tournament/knock-out.ts";
import type { Entry, Tournament } from "../../../../shared/features/workshop/tournament/tournament.ts";
import { HIDDEN_NAME } from "../../../../shared/friendly-names.ts";
import { PRESETS } from "../../../../shared/rules/presets.ts";
import type { RouteParts } from "../../../http/parts.ts";
import { longDate, type Preview } from "../../../http/previews.ts";
import type { Standpoint, State, StoredEntry } from "./state.ts";

type Names = RouteParts["names"];

/** On a classroom's server, only the owner may read what pupils type, or show them words of their own. */
export const isTrusted = (names: Names, { isOwners }: State): boolean => isOwners || !names.isClassroom;

/** The entries whose programs and faults someone may read. */
export function readableBy(names: Names, { state, isTeacher, own }: Standpoint): number[] {
  return isTeacher && isTrusted(names, state) ? state.entries.map(({ id }) => id) : own;
}

export function tournamentFor(names: Names, { state, isTeacher, own }: Standpoint): Tournament {
  const { entries, lastEntryId, isOwners, ...facts } = state;
  const showsTyped = isTrusted(names, state);
  const asTyped = (name: string): string => (names.isBarred(name) ? HIDDEN_NAME : name);
  const entryOf = ({ typed, ...entry }: StoredEntry): Entry => ({
    ...entry,
    name: entry.isRemoved ? entry.name : names.showName(entry.name, false),
    isYours: own.includes(entry.id),
    ...(typed && isTeacher && showsTyped && { label: asTyped(typed.name) }),
  });
  return {
    ...facts,
    name: showsTyped ? asTyped(state.name) : "",
    isClassroom: state.isClassroom || names.isClassroom,
    entries: entries.map(entryOf),
    isTeacher,
  };
}

/** A chat may show it to people who never open the link, so a classroom's names nobody. */
export function previewOf(tournament: Tournament): Preview {
  const { code, preset, phase, entries, isClassroom, openedAt } = tournament;
  const name = tournament.name || "A class tournament";
  const game = PRESETS[preset].name;
  if (phase === "open") {
    const description = `The game is ${game}. Open the link and enter your program.`;
    return { title: `${name} · tournament ${code}`, description, picture: "cup" };
  }
  const winner = championOf(bracketOf(tournament));
  const champion = !isClassroom && phase === "finished" && entries.find(({ id }) => id === winner);
  return {
    title: champion ? `${champion.name} won · ${name}` : name,
    description: `A Snakepit tournament of programs in ${game}, opened on ${longDate(openedAt)} (UTC).`,
    picture: "cup",
  };
}
