// What a game is scored in. `scoring.ts` hands the points out.
import type { Settings } from "./settings.ts";

export const POINTS_PER_FRUIT = 10;

export const hasPoints = ({ foodCount, remains, killPoints, pickups, waves }: Settings): boolean =>
  foodCount > 0 || remains || killPoints > 0 || pickups.includes("golden") || waves;
