// The best few seconds of a match: finding them, and playing them.
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import { cutOffsIn, diedIn } from "../../../shared/rules/cut-offs.ts";
import { areFoes, type Game, isSeatless } from "../../../shared/rules/state.ts";
import { Timeline, type View } from "../../session/view.ts";

const THRILLS = { cutOff: 8, lastAlive: 8, spared: 3, escape: 2, pickup: 2, eat: 1, death: 1 };
/** What a person does counts this many times as much as what a computer snake does. */
const PERSON_FACTOR = 3;
/** A thrill counts half as much after this long, so that several in a row add up. */
const HALF_LIFE_MS = 1000;
const CLIP_MS = { before: 3000, after: 1000 };
const PLAYS = 3;

export interface Climax {
  tick: number;
  time: number;
  round: number;
  /** The snake that did the most in that tick. */
  starId: string;
}

/** The snake that is left, if this tick put the last of its rivals out. */
function lastAliveIn(game: Game): string[] {
  const seated = game.snakes.filter((snake) => !isSeatless(snake));
  const [left, another] = seated.filter(({ lives }) => lives !== 0);
  if (!left || another) return [];
  return seated.some((snake) => areFoes(snake, left) && diedIn(game, snake.id)) ? [left.id] : [];
}

export class ClimaxFinder {
  /** `null` while nothing has happened. */
  climax: Climax | null = null;
  #heat = 0;
  #hottest = 0;

  /** Call it after every tick. `escaped` are the snakes that had a narrow escape in it. */
  observe(game: Game, escaped: readonly string[], { tick, time }: Pick<Climax, "tick" | "time">): void {
    const thrillOf = (id: string, worth: number): { id: string; worth: number } => ({
      id,
      worth: game.snakes.some((snake) => snake.id === id && !snake.bot) ? worth * PERSON_FACTOR : worth,
    });
    const thrills = [
      ...cutOffsIn(game, game.settings).map((id) => thrillOf(id, THRILLS.cutOff)),
      ...lastAliveIn(game).map((id) => thrillOf(id, THRILLS.lastAlive)),
      ...escaped.map((id) => thrillOf(id, THRILLS.escape)),
      // A deed that is four times as large is twice as thrilling.
      ...game.deeds
        .filter(({ amount }) => amount > 0)
        .map(({ id, amount }) => thrillOf(id, Math.sqrt(amount))),
      ...game.events.flatMap(({ type, id }) =>
        type in THRILLS ? thrillOf(id, THRILLS[type as keyof typeof THRILLS]) : [],
      ),
    ]
      .filter(({ id }) => !game.snakes.some((snake) => snake.id === id && isSeatless(snake)))
      .sort((a, b) => b.worth - a.worth);
    this.#heat = thrills.reduce(
      (sum, { worth }) => sum + worth,
      this.#heat / 2 ** (game.tickMs / HALF_LIFE_MS),
    );
    if (!thrills[0] || this.#heat < this.#hottest) return;
    this.#hottest = this.#heat;
    this.climax = { tick, time, round: game.round, starId: thrills[0].id };
  }
}

/** The span of the replay's time that is shown around a climax. */
export const clipAround = ({ time }: Climax): { from: number; to: number } => ({
  from: time - CLIP_MS.before,
  to: time + CLIP_MS.after,
});

export interface Highlight {
  starId: string;
  /** The instant before the climax. */
  still: View;
  /** The view after any time of showing. After a few plays it is `still`, the very same object, for good. */
  viewAt(shownForMs: number): View;
}

/** `clip` has consecutive ticks, and `outcome` is the match's own. It is `null` if no tick leads up to the climax. */
export function highlightOf(
  clip: readonly Snapshot[],
  { tick, starId }: Climax,
  outcome: Snapshot["outcome"],
): Highlight | null {
  const eve = clip.find((snapshot) => snapshot.tick === tick - 1);
  if (!eve) return null;
  const timeline = new Timeline(clip.length);
  for (const snapshot of clip) timeline.add(snapshot);
  // The first tick has none before it to slide from.
  const begin = (clip[1] as Snapshot).time;
  const playMs = (clip.find((snapshot) => snapshot.tick === tick) as Snapshot).time + CLIP_MS.after - begin;
  const stillAt = eve.time + 0.99 * eve.tickMs;
  // With an outcome and no events, nothing on the board pulses or fades.
  const snapshot: Snapshot = { ...eve, phase: "results", outcome, events: [] };
  const still = { ...(timeline.at(stillAt) as View), snapshot };
  const settlesAtMs = (PLAYS - 1) * playMs + stillAt - begin;
  return {
    starId,
    still,
    viewAt: (shownForMs) =>
      shownForMs >= settlesAtMs ? still : (timeline.at(begin + (shownForMs % playMs)) as View),
  };
}
