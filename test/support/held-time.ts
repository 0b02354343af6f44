// Matches on a real server that move only when a browser test says so.
import { vi } from "vitest";
import { BreakClock } from "../../server/features/cup/break-clock.ts";
import { MatchRunner } from "../../server/rooms/match-runner.ts";
import { memberNamed, snakeNamed, until } from "./pages.ts";

const runners = new WeakMap();

/** Matches and a cup's breaks wait for the test, so no screen goes by before a slow machine has checked it. */
export function holdTime() {
  const { play } = MatchRunner.prototype;
  vi.spyOn(MatchRunner.prototype, "play").mockImplementation(function (match) {
    if (match) runners.set(match, this);
    play.call(this, match);
    this.stop();
  });
  const { run } = BreakClock.prototype;
  vi.spyOn(BreakClock.prototype, "run").mockImplementation(function (_breakMs, missing) {
    run.call(this, 90_000, missing);
  });
}

/** Plays one tick after another. */
export const playUntil = (room, isThere) =>
  until(() => {
    if (!isThere()) runners.get(room.match).play(room.match);
    return isThere();
  }, 10).toBe(true);

export const playTo = (room, phase) => playUntil(room, () => room.phase === phase);

export const steer = (room, direction) => room.handle(memberNamed(room, "Ann"), { type: "turn", direction });

export async function endMatch(room, score = 0) {
  const { game } = room.match;
  snakeNamed(room, "Ann").score = score;
  game.elapsedMs = game.settings.roundMs;
  await playTo(room, "results");
}
