// What a game is scored in. `scoring.ts` hands the points out.
import { modeOf } from "../games/index.ts";
import type { Settings } from "./settings.ts";

export { POINTS_PER_FRUIT } from "./scoring.ts";

export function hasPoints(settings: Settings): boolean {
  const { foodCount, remains, killPoints, pickups } = settings;
  return (
    foodCount > 0 ||
    remains ||
    killPoints > 0 ||
    pickups.includes("golden") ||
    !!modeOf(settings)?.rules.keepsScore
  );
}
