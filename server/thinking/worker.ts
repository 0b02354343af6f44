import type { Advice, Problem } from "../../shared/bots/model/problem.ts";
import { solve } from "../../shared/bots/solve.ts";

export interface Task {
  problem: Problem;
  effort: number;
  /** By `Date.now`, the one clock that threads share. */
  deadline: number;
}

export default function think({ problem, effort, deadline }: Task): Advice {
  const hasTime = (): boolean => Date.now() < deadline;
  return hasTime() ? solve(problem, { effort, hasTime }) : new Map();
}
