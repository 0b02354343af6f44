import { deal, startRound } from "../rules/game.ts";
import type { Game } from "../rules/state.ts";
import { step } from "../rules/step.ts";
import { takeTurn } from "../rules/turns.ts";
import type { Act } from "./log.ts";

/** During a countdown, snakes may already point where they will go. */
function aim({ snakes }: Game): void {
  for (const snake of snakes) takeTurn(snake);
}

/** What each act does, to a live game and to its replay alike. */
export const PERFORM: Record<Act, (game: Game) => void> = { step, aim, round: startRound, deal };
