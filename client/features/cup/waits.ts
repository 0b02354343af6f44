import type { CupWait } from "../../../shared/features/cup/cup.ts";
import { msg } from "../../../shared/words.ts";

export const WAITS: Record<CupWait, string> = {
  screen: msg("Waiting for the big screen"),
  finalist: msg("Waiting for a finalist"),
};
