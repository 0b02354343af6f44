import type { Settings } from "../../shared/rules/settings.ts";
import { createDemo } from "./demo.ts";
import type { Picture } from "./painter.ts";

const SIZE = { width: 20, height: 10 };
const SEED = 11;
const SOME_OBSTACLES = `####........\n${"............\n".repeat(4)}........####`;

/** A moment from a small game under these rules, played by computer snakes, to show what the rules are like. */
export function createSketch(settings: Settings): (now: number) => Picture {
  const { map, wallsCloseAfterMs, tickMs, trails, bots, teams, maxPlayers } = settings;
  const ticks = trails ? 22 : 34;
  const small: Settings = {
    ...settings,
    ...(Math.max(settings.width, settings.height) > 12 ? SIZE : { width: 14, height: 7 }),
    map: map?.includes("#") ? SOME_OBSTACLES : null,
    startLength: Math.min(6, settings.startLength + 2),
    foodCount: Math.min(5, settings.foodCount),
    wallsCloseAfterMs: wallsCloseAfterMs && (ticks - 8) * tickMs,
    wallsCloseEveryMs: 12 * tickMs,
    roundMs: null,
  };
  return createDemo(small, Math.min(4, maxPlayers, Math.max(bots + 1, teams ?? 1)), SEED, ticks);
}
