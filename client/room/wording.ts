// The game's events in words.
import type { RoomInfo } from "../../shared/protocol/server-messages.ts";
import type { SnakeSnapshot, Snapshot } from "../../shared/protocol/snapshot.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import { type Cause, type DeathEvent, isHorde, type Tally } from "../../shared/rules/state.ts";
import { teamOf } from "../board/palette.ts";

/** Wraps a name in Unicode isolates, so that a right-to-left name cannot rearrange the sentence around it. */
export const isolate = (name: string): string => `\u2068${name}\u2069`;

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const capitalize = (text: string): string => text.replace(/^[a-z]/, (letter) => letter.toUpperCase());

export function clockTime(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function nameIn({ snakes }: Snapshot, id: string | null): string {
  const snake = snakes.find((each) => each.id === id);
  if (snake && isHorde(snake)) return snake.part === "giant" ? "the giant" : "a raider";
  return isolate(snake?.name ?? "someone");
}

/** A sentence such as "Ann hit the wall". `you` is the id of the snake to call "you", if any. */
export function describeDeath(snapshot: Snapshot, { id, cause, by }: DeathEvent, you: string | null): string {
  const rival = by !== null && by === you ? "you" : nameIn(snapshot, by);
  const phrases: Record<Cause, string> = {
    hunger: "starved",
    wall: "hit the wall",
    obstacle: "hit an obstacle",
    self: `bit ${id === you ? "your" : "their"} own tail`,
    body: `ran into ${rival}`,
    "head-on": `crashed head-on with ${rival}`,
  };
  return capitalize(`${id === you ? "you" : nameIn(snapshot, id)} ${phrases[cause]}`);
}

/** A sentence such as "You cut Ann off +50", for a death that the rules have credited to its cause. */
export function describeCutOff(
  snapshot: Snapshot,
  { id, by }: DeathEvent,
  you: string | null,
  points: number,
): string {
  const [cutter, victim] = [by, id].map((each) => (each === you ? "you" : nameIn(snapshot, each)));
  return capitalize(`${cutter} cut ${victim} off${points > 0 ? ` +${points}` : ""}`);
}

/** Tells a player whose snake is dead how it died, and whether it comes back. */
export function describeWait({ lives }: Pick<SnakeSnapshot, "lives">, death?: string | null): string {
  return `${death ? `${death}. ` : ""}${lives === 0 ? "Out for this round." : "Back in a moment…"}`;
}

function describeWin(snapshot: Snapshot, winners: string[], you: string | null, verb: string): string {
  const winner = snapshot.snakes.find(({ id }) => winners.includes(id));
  if (!winner) return "A draw";
  if (winner.team !== null) return `The ${teamOf(winner.team).name} ${verb}`;
  return winner.id === you ? `You ${verb}` : `${isolate(winner.name)} ${verb}s`;
}

/** Whether the match ended with this player, like every other person, out of lives. Even the leader has not "won". */
export function isGameOver({ outcome, snakes }: Snapshot, you: string | null): boolean {
  return outcome?.reason === "all-out" && snakes.some(({ id }) => id === you);
}

export function describeOutcome(snapshot: Snapshot, you: string | null): string {
  const { outcome, snakes, round, wave } = snapshot;
  if (!outcome) return "";
  if (wave) {
    const isAlone = snakes.every((snake) => isHorde(snake) || snake.id === you);
    return `${isAlone ? "You" : "The team"} reached wave ${wave.number}`;
  }
  if (!outcome.matchWinners) {
    return outcome.winners.length > 0
      ? `${describeWin(snapshot, outcome.winners, you, "take")} round ${round}`
      : `Round ${round} is a draw`;
  }
  if (isGameOver(snapshot, you)) return "Game over";
  if (snakes.length > 1 || outcome.reason === "last-alive")
    return describeWin(snapshot, outcome.matchWinners, you, "win");
  return outcome.reason === "board-full"
    ? "The board is full. You win"
    : outcome.reason === "time"
      ? "Time’s up"
      : "Game over";
}

/** Whether round wins, rather than points, are what a match is played for. */
export const playedForRounds = ({ roundsToWin, winBy }: Settings): boolean =>
  roundsToWin > 1 || winBy === "last-alive";

/** How many rounds a match has, or `null` if it has one. */
export function describeRounds({ roundsToWin, maxRounds }: Settings): string | null {
  if (roundsToWin === 1) return null;
  if (!maxRounds) return `first to ${roundsToWin}`;
  return roundsToWin < maxRounds ? `best of ${maxRounds}` : plural(maxRounds, "round");
}

export function ranked<Row extends Tally & { bot: boolean }>({ snakes }: { snakes: readonly Row[] }): Row[] {
  return snakes.toSorted((a, b) => b.wins - a.wins || b.score - a.score || Number(a.bot) - Number(b.bot));
}

const COUNT_BEAT_MS = 800;

/** 3, 2 or 1; `null` when there is no countdown to show. */
export function countdownNumber({ phase, outcome, startTick, tick, tickMs }: Snapshot): number | null {
  return phase === "countdown" && !outcome
    ? Math.min(3, Math.ceil(((startTick - tick) * tickMs) / COUNT_BEAT_MS))
    : null;
}

export function describeRestart({ restartsInMs, text }: { restartsInMs: number; text: string }): string {
  // The line stays in the chat, so it also gives the time of day.
  const at = new Date(Date.now() + restartsInMs).toLocaleTimeString([], { timeStyle: "short" });
  return `The server restarts in ${plural(Math.ceil(restartsInMs / 60_000), "minute")}, at ${at}. ${text}`.trim();
}

export function ordinal(place: number): string {
  const endings: Record<string, string> = { one: "st", two: "nd", few: "rd" };
  return `${place}${endings[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th"}`;
}

/** Tells someone who waits for a seat when they get one. */
export function describeQueue({ queue }: RoomInfo, id: string | undefined): string {
  const place = queue.indexOf(id ?? "") + 1;
  return `Every seat is taken. You are ${place > 1 ? `${ordinal(place)} in line` : "next"}.`;
}
