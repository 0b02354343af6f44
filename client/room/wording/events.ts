// The game's events in words.

import type { SnakeSnapshot, Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { Params } from "../../../shared/refusal.ts";
import type { DeathEvent, GameEvent } from "../../../shared/rules/state.ts";
import { teamOf } from "../../board/palette.ts";
import { askModes } from "../../games/text.ts";
import { t } from "../../words/t.ts";
import { isolate, withFullStop } from "./format.ts";

export const nameIn = ({ snakes }: Snapshot, id: string | null): string =>
  isolate(snakes.find((each) => each.id === id)?.name ?? t("someone"));

/**
 * The values for a sentence about two snakes. `who` and `whom` are "you", a snake's part, or "other".
 * Each sentence spells the parts out, because translations inflect them.
 */
function castOf(
  snapshot: Snapshot,
  subject: string | null,
  object: string | null,
  you: string | null,
): Params {
  const roleOf = (id: string | null): string =>
    you && id === you ? "you" : (snapshot.snakes.find((each) => each.id === id)?.part ?? "other");
  return {
    who: roleOf(subject),
    name: nameIn(snapshot, subject),
    whom: roleOf(object),
    rival: nameIn(snapshot, object),
  };
}

/** A sentence such as "Ann hit the wall". `you` is the id of the snake to call "you", if any. */
export function describeDeath(snapshot: Snapshot, event: DeathEvent, you: string | null): string {
  const cast = castOf(snapshot, event.id, event.by, you);
  const ofMode = askModes(({ death }) => death?.(snapshot, event, cast));
  if (ofMode) return ofMode;
  switch (event.cause) {
    case "hunger":
      return t("{who, select, you {You} giant {The giant} raider {A raider} other {{name}}} starved", cast);
    case "wall":
      return t(
        "{who, select, you {You} giant {The giant} raider {A raider} other {{name}}} hit the wall",
        cast,
      );
    case "obstacle":
      return t(
        "{who, select, you {You} giant {The giant} raider {A raider} other {{name}}} hit an obstacle",
        cast,
      );
    case "self":
      return t(
        "{who, select, you {You bit your own tail} giant {The giant bit their own tail} raider {A raider bit their own tail} other {{name} bit their own tail}}",
        cast,
      );
    case "body":
      return t(
        "{who, select, you {You} giant {The giant} raider {A raider} other {{name}}} ran into {whom, select, you {you} giant {the giant} raider {a raider} other {{rival}}}",
        cast,
      );
    case "trail":
      return describeCutOff(snapshot, event, you, 0);
    case "caught":
      return t(
        "{whom, select, you {You} other {{rival}}} caught {who, select, you {you} other {{name}}} by the nest",
        cast,
      );
    case "head-on":
      return t(
        "{who, select, you {You} giant {The giant} raider {A raider} other {{name}}} crashed head-on with {whom, select, you {you} giant {the giant} raider {a raider} other {{rival}}}",
        cast,
      );
  }
}

/** A head-on that kills both snakes is told once: as the death of `you`, or else as the first of the tick's two. */
export function repeatsHeadOn(death: DeathEvent, events: readonly GameEvent[], you: string | null): boolean {
  const other = events.findIndex(
    (each) => each.type === "death" && each.id === death.by && each.by === death.id,
  );
  return (
    death.cause === "head-on" &&
    other >= 0 &&
    death.id !== you &&
    (death.by === you || other < events.indexOf(death))
  );
}

/** A sentence such as "You cut Ann off +50", for a death that the rules have credited to its cause. */
export function describeCutOff(
  snapshot: Snapshot,
  { id, by }: DeathEvent,
  you: string | null,
  points: number,
): string {
  const sentence = t(
    "{who, select, you {You} giant {The giant} raider {A raider} other {{name}}} cut {whom, select, you {you} giant {the giant} raider {a raider} other {{rival}}} off",
    castOf(snapshot, by, id, you),
  );
  return points > 0 ? `${sentence} +${points}` : sentence;
}

/** Tells a player whose snake is dead how it died, and whether it comes back. */
export function describeWait({ lives }: Pick<SnakeSnapshot, "lives">, death?: string | null): string {
  const wait = lives === 0 ? t("Out for this round.") : t("Back in a moment…");
  return death ? `${withFullStop(death)} ${wait}` : wait;
}

/** Who won the `round`, or without one the match. */
function describeWin(snapshot: Snapshot, winners: string[], you: string | null, round?: number): string {
  const winner = snapshot.snakes.find(({ id }) => winners.includes(id));
  if (!winner) return t("A draw");
  if (winner.team !== null) {
    const team = t(teamOf(winner.team).name);
    return round ? t("The {team} take round {round}", { team, round }) : t("The {team} win", { team });
  }
  if (winner.id === you) return round ? t("You take round {round}", { round }) : t("You win");
  const name = isolate(winner.name);
  return round ? t("{name} takes round {round}", { name, round }) : t("{name} wins", { name });
}

/** The news that these snakes, one or a whole team, have taken the lead. */
export function describeLead(snapshot: Snapshot, ids: readonly string[], you: string | null): string {
  const { id, team, name } = snapshot.snakes.find((snake) => ids.includes(snake.id)) as SnakeSnapshot;
  if (team !== null) return t("The {team} take the lead", { team: t(teamOf(team).name) });
  return id === you ? t("You take the lead") : t("{name} takes the lead", { name: isolate(name) });
}

/** Whether the match ended with this player, like every other person, out of lives. Even the leader has not "won". */
export function isGameOver({ outcome, snakes }: Snapshot, you: string | null): boolean {
  return outcome?.reason === "all-out" && snakes.some(({ id }) => id === you);
}

export function describeOutcome(snapshot: Snapshot, you: string | null): string {
  const { outcome, snakes, round } = snapshot;
  if (!outcome) return "";
  const ofMode = askModes((text) => text.outcome?.(snapshot, you));
  if (ofMode) return ofMode;
  if (!outcome.matchWinners) {
    return outcome.winners.length > 0
      ? describeWin(snapshot, outcome.winners, you, round)
      : t("Round {round} is a draw", { round });
  }
  if (isGameOver(snapshot, you)) return t("Game over");
  const hasRivals = snakes.some(({ team, id }) => (team ?? id) !== (snakes[0]?.team ?? snakes[0]?.id));
  const hasWinner = outcome.matchWinners.length > 0;
  // It takes two sides to draw, and a lone snake beats only a rival that it outlived.
  if (hasRivals || (hasWinner && (snakes.length > 1 || outcome.reason === "last-alive")))
    return describeWin(snapshot, outcome.matchWinners, you);
  return outcome.reason === "board-full"
    ? t("The board is full. You win")
    : outcome.reason === "time"
      ? t("Time’s up")
      : t("Game over");
}

const COUNT_BEAT_MS = 800;

/** 3, 2 or 1; `null` when there is no countdown to show. A lone snake that waits for its first key needs none. */
export function countdownNumber(snapshot: Snapshot): number | null {
  const { phase, outcome, startTick, tick, tickMs, snakes } = snapshot;
  const awaitsKey = snakes.length === 1 && snakes[0]?.alive && snakes[0].direction === null;
  return phase === "countdown" && !outcome && !awaitsKey && tick < startTick
    ? Math.min(3, Math.ceil(((startTick - tick) * tickMs) / COUNT_BEAT_MS))
    : null;
}
