// What a star asks for, and whether an attempt has done it.

/** What a player did in one attempt, over all its rounds. */
export interface Feats {
  won: boolean;
  /** Points ahead of the best rival at the end. */
  lead: number;
  crashes: number;
  fruit: number;
  /** Trips through a portal, or over an edge that wraps. */
  jumps: number;
  boostedMoves: number;
  cutOffs: number;
  pickups: number;
  /** The most segments that the snake had. */
  length: number;
  /** The longest life. */
  seconds: number;
  /** The most that the score rose in one tick. */
  gain: number;
  /** The most that the snake banked at once. */
  haul: number;
}

/** The goals that count something, and the feat that each counts. */
const COUNTED = {
  fruit: "fruit",
  edges: "jumps",
  portals: "jumps",
  boost: "boostedMoves",
  "cut-offs": "cutOffs",
  pickups: "pickups",
  length: "length",
  survive: "seconds",
  lead: "lead",
  claim: "gain",
  haul: "haul",
} as const satisfies Record<string, keyof Feats>;

export type CountedGoal = { kind: keyof typeof COUNTED; count: number };

/** `flawless` is a win without a crash. */
export type Goal = { kind: "win" | "flawless" } | CountedGoal;

export const countFor = ({ kind }: CountedGoal, feats: Feats): number => Math.max(0, feats[COUNTED[kind]]);

export function meets(goal: Goal, feats: Feats): boolean {
  if ("count" in goal) return countFor(goal, feats) >= goal.count;
  return feats.won && (goal.kind === "win" || feats.crashes === 0);
}
