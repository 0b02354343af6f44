// What the Play button starts: a gentle first game once, and after that Frenzy with rivals that adapt.

import { POINTS_PER_FRUIT } from "../../../shared/rules/scoring.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { readStored, writeStored } from "../../platform/storage.ts";

export const USUAL_GAME = { preset: "frenzy", settings: { botLevel: "adaptive" } } as const;

/** Small and slow. A snake about to crash waits for a second, which is time enough to turn away. */
export const FIRST_GAME = {
  width: 20,
  height: 14,
  tickMs: 190,
  waitForKey: true,
  graceTicks: 5,
  foodCount: 3,
  roundMs: 60_000,
  bots: 1,
  botLevel: "easy",
  botsJoinAtScore: 4 * POINTS_PER_FRUIT,
} satisfies Partial<Settings>;

export const hadFirstGame = (): boolean => readStored("localStorage", "progress").firstGame === true;

export const noteFirstGame = (): void => writeStored("localStorage", "progress", { firstGame: true });
