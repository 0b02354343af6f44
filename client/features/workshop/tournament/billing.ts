// Which game of the knock-out comes next, and what the class is shown and told of it.
import { idOfSide } from "../../../../shared/features/workshop/referee.ts";
import {
  type Fixture,
  hasForfeited,
  resultFor,
} from "../../../../shared/features/workshop/tournament/fixtures.ts";
import { bracketOf, type Tie } from "../../../../shared/features/workshop/tournament/knock-out.ts";
import type { Tournament } from "../../../../shared/features/workshop/tournament/tournament.ts";
import { COLOURS, type Look, PATTERNS } from "../../../../shared/protocol/constants.ts";
import type { Snapshot } from "../../../../shared/protocol/snapshot.ts";
import { rebadgeSnake } from "../../../../shared/replay/cast.ts";
import type { Replay } from "../../../../shared/replay/file-format.ts";
import { Playback } from "../../../../shared/replay/playback.ts";
import { describeDeath, repeatsHeadOn } from "../../../room/wording/events.ts";
import { isolate, withFullStop } from "../../../room/wording/format.ts";
import { t } from "../../../words/t.ts";
import type { Played } from "./games.ts";
import { entryOf } from "./parts.tsx";

/** A game, and where it stands in the bracket. */
export interface Billing {
  game: Fixture;
  tie: Tie;
  /** Its round, and those after it. */
  rounds: Tie[][];
}

export function nextGameOf(tournament: Tournament): Billing | null {
  const rounds = bracketOf(tournament);
  for (const [round, ties] of rounds.entries())
    for (const tie of ties) {
      const game = tie.games.find(({ outcome }) => !outcome);
      if (game) return { game, tie, rounds: rounds.slice(round) };
    }
  return null;
}

export const after = (tournament: Tournament, { report }: Played): Tournament => ({
  ...tournament,
  outcomes: { ...tournament.outcomes, [report.id]: report.outcome },
});

/** An entry keeps its look through a tie, though it changes sides after each game. */
export function lookIn({ sides }: Tie, entry: number): Look {
  const index = sides.findIndex((side) => side?.entry === entry);
  return { colour: COLOURS[index], pattern: PATTERNS[index] } as Look;
}

export interface Staging {
  /** With the entries' names and looks. A game that was forfeited unplayed has none. */
  replay: Replay | undefined;
  headline: string;
  notes: string[];
  /** Whether a snake died in the board's lower half, which the verdict must then leave clear. */
  endsLow: boolean;
}

function endingOf(replay: Replay): Snapshot {
  const playback = new Playback(replay);
  playback.survey();
  return playback.snapshotAt(playback.lastTick);
}

const deathsIn = ({ events }: Snapshot) => events.filter((event) => event.type === "death");

function describeEnding(ending: Snapshot): string[] {
  if (ending.outcome?.reason === "time") return [t("Time’s up")];
  return deathsIn(ending)
    .filter((death) => !repeatsHeadOn(death, ending.events, null))
    .map((death) => describeDeath(ending, death, null));
}

export function stage(tournament: Tournament, { game, rounds, tie }: Billing, played: Played): Staging {
  const nameOf = (entry: number): string => entryOf(tournament, entry).name;
  const named = (entry: number): { name: string } => ({ name: isolate(nameOf(entry)) });
  const dress = (log: Uint8Array, entry: number, side: number): Uint8Array =>
    rebadgeSnake(log, idOfSide(side), { name: nameOf(entry), ...lookIn(tie, entry) });
  const asPlayed = played.bout?.replay;
  const replay = asPlayed && { ...asPlayed, log: game.sides.reduce(dress, asPlayed.log) };
  const ending = replay && endingOf(replay);

  const result = { ...game, outcome: played.report.outcome };
  const winner = game.sides.find((entry) => resultFor(entry, result) === "won");
  const notes = game.sides
    .filter((entry) => hasForfeited(entry, result))
    .map((entry) => t("The program of {name} forfeits.", named(entry)));
  if (ending && notes.length === 0) notes.push(...describeEnding(ending).map((line) => withFullStop(line)));
  const settled = bracketOf(after(tournament, played)).at(-rounds.length)?.[rounds[0]?.indexOf(tie) ?? 0];
  if (settled?.winner && settled.decidedBy === "seed")
    notes.push(t("{name} goes through, for a better place in the table.", named(settled.winner.entry)));
  return {
    replay,
    headline: winner === undefined ? t("Nobody wins this game") : t("{name} wins", named(winner)),
    notes,
    endsLow: !!ending && deathsIn(ending).some(({ cell }) => cell[1] > ending.height / 2),
  };
}
