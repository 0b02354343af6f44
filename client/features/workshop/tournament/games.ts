// Plays a tournament's games in this browser.
import type { Fault, Program, Runner } from "../../../../shared/features/workshop/program.ts";
import { opening, playBout } from "../../../../shared/features/workshop/referee.ts";
import type { Fixture } from "../../../../shared/features/workshop/tournament/fixtures.ts";
import { nameOfSide, playGame } from "../../../../shared/features/workshop/tournament/play.ts";
import type {
  EnteredPrograms,
  GameReport,
  Pair,
} from "../../../../shared/features/workshop/tournament/tournament.ts";
import type { PresetId } from "../../../../shared/rules/presets.ts";
import type { LoadingRunner } from "../state/workbench.ts";
import { type CreateRunner, playInPool } from "./sandbox-pool.ts";
import { playFairly, slowcoachOf, type Thinking } from "./timekeeper.ts";

/** Each hang costs many seconds. A program that has hung in this many games forfeits the rest without playing. */
export const MAX_HANGS = 3;
const TRIAL_SEED = 1;

export type Played = Awaited<ReturnType<typeof playGame>>;

export interface Venue {
  preset: PresetId;
  programs: EnteredPrograms;
  createRunner: CreateRunner;
  stopped: AbortSignal;
}

/** Hands over each game as it ends, and tells which entry is holding up the rest, if one is. It rejects if a language cannot be loaded. */
export async function playGames(
  { preset, programs, createRunner, stopped }: Venue,
  fixtures: readonly Fixture[],
  onPlayed: (played: Played) => void,
  onSlowcoach?: (entry: number | undefined) => void,
): Promise<void> {
  const hangs = new Map<number, number>();
  const thinking = new Map<number, Thinking>();
  const isStuck = (entry: number): boolean => (hangs.get(entry) ?? 0) >= MAX_HANGS;
  const canPlay = (entry: number): boolean => entry in programs && !isStuck(entry);

  function playWith(fixture: Fixture, runners: Runner[]): Promise<Played> {
    const sides = fixture.sides.map((entry, side) =>
      canPlay(entry) ? { source: programs[entry]?.source, runner: runners[side] } : null,
    );
    return playGame(preset, fixture, sides as Parameters<typeof playGame>[2]);
  }

  async function forfeit(fixture: Fixture): Promise<void> {
    const faults = fixture.sides.map((entry) => (isStuck(entry) ? { kind: "hung" } : null));
    const { report } = await playWith(fixture, []);
    onPlayed({ report: { ...report, faults: faults as GameReport["faults"] }, bout: null });
  }

  async function play({ fixture }: { fixture: Fixture }, runners: LoadingRunner[]): Promise<void> {
    if (!fixture.sides.every(canPlay)) return forfeit(fixture);
    const { thinking: thoughts, ...played } = await playFairly(
      runners,
      (timed) => playWith(fixture, timed),
      stopped,
    );
    fixture.sides.forEach((entry, side) => {
      if (played.report.faults[side]?.kind === "hung") hangs.set(entry, (hangs.get(entry) ?? 0) + 1);
      const [before, { spentMs, calls }] = [thinking.get(entry), thoughts[side] as Thinking];
      thinking.set(entry, { spentMs: spentMs + (before?.spentMs ?? 0), calls: calls + (before?.calls ?? 0) });
    });
    onSlowcoach?.(slowcoachOf(new Map([...thinking].filter(([entry]) => canPlay(entry)))));
    onPlayed(played);
  }

  const pairings = [];
  for (const fixture of fixtures)
    if (fixture.sides.every(canPlay))
      pairings.push({ fixture, authors: fixture.sides.map((entry) => programs[entry]) as Pair<Program> });
    else await forfeit(fixture);
  await playInPool(pairings, createRunner, play, stopped);
}

/** Plays one game against a computer snake, to see whether the program runs. */
export async function tryProgram(
  preset: PresetId,
  source: string,
  runner: LoadingRunner,
  stopped: AbortSignal,
): Promise<Fault | null> {
  async function play([timed]: Runner[]): Promise<{ bout: NonNullable<Played["bout"]> }> {
    const sides = [
      { name: nameOfSide(0), source, runner: timed as Runner },
      { name: nameOfSide(1), level: "easy" as const },
    ];
    return { bout: await playBout(opening(preset, TRIAL_SEED, sides), sides) };
  }
  const { bout } = await playFairly([runner], play, stopped);
  return bout.faults[0] ?? null;
}
