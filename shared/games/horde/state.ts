/** What clients are told of the horde. */
export interface Wave {
  /** From 1; 0 before the first has come. */
  readonly number: number;
  /** The round time at which the next one comes. */
  readonly nextAtMs: number;
}

/** A new object replaces it on any change. Checkpoints store it as it is. */
export interface Horde extends Wave {
  /** The friends' shared lives, which each of their snakes shows as its own. */
  readonly lives: number;
  /** The most friends that have played at once. Their lives and the waves are measured out for that many. */
  readonly friends: number;
}

/** The most seats. The horde takes the rest of a game's snakes. */
export const MAX_FRIENDS = 8;

const GIANT_EVERY = 5;

export const hasGiant = (wave: number): boolean => wave > 0 && wave % GIANT_EVERY === 0;
