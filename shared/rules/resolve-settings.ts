import { Refusal } from "../refusal.ts";
import { fitToCrowd, USUAL_CROWD } from "./crowd.ts";
import { centreMap, formatMap } from "./game-map.ts";
import { parseMap } from "./map-text.ts";
import { MAX_FRIENDS } from "./setting-values.ts";
import type { Settings } from "./settings.ts";
import { floorPerSeat } from "./starts.ts";
import { createTerrain } from "./terrain.ts";

function refuse(message: string): never {
  throw new Refusal("bad-settings", message);
}

/** A map that is given brings its own size. One that is inherited is cropped or padded to the new size. */
export function applyOverrides(base: Settings, overrides: Partial<Settings>): Settings {
  const given = typeof overrides.map === "string" ? parseMap(overrides.map) : null;
  const settings = { ...base, ...(given && { width: given.width, height: given.height }), ...overrides };
  if (given && (given.width > settings.width || given.height > settings.height)) {
    refuse(
      `The map is ${given.width}×${given.height}, which does not fit a ${settings.width}×${settings.height} board.`,
    );
  }
  if (settings.map !== null) settings.map = formatMap(centreMap(given ?? parseMap(settings.map), settings));
  if (overrides.bots === undefined) settings.bots = Math.min(settings.bots, settings.maxPlayers);
  return settings;
}

function checkFit(settings: Settings): void {
  const { maxPlayers, startLength, maxLength, bots, teams } = settings;
  if (maxLength !== null && startLength > maxLength) {
    refuse(`A startLength of ${startLength} is more than the maxLength of ${maxLength}.`);
  }
  if (bots > maxPlayers) refuse(`${bots} computer snakes do not fit in ${maxPlayers} seats (maxPlayers).`);
  if (teams !== null && maxPlayers % teams !== 0) {
    refuse(`${maxPlayers} seats (maxPlayers) do not make ${teams} even teams.`);
  }
  if (settings.trails && maxLength !== null)
    refuse("Trails never stop growing, so they cannot have a maxLength.");
  if (settings.winBy === "last-alive" && (settings.lives === null || settings.botsRespawn)) {
    refuse(
      "The last snake alive cannot win while snakes respawn without end: give everyone a number of lives.",
    );
  }
  if (settings.wallsCloseAfterMs !== null && settings.lives === null && settings.roundMs === null) {
    refuse("Once the walls have closed nobody could play or win: set a number of lives or a round length.");
  }
  if (settings.waves) checkWaves(settings);
  checkFloor(settings, maxPlayers);
  if (settings.growsWithPlayers) checkFloor(settings, Math.min(maxPlayers, USUAL_CROWD));
}

function checkWaves({ lives, teams, winBy, roundsToWin, maxPlayers }: Settings): void {
  if (lives === null) refuse("Waves end when the shared lives run out, so they need a number of lives.");
  if (teams !== null || winBy !== "score" || roundsToWin > 1)
    refuse(
      "Against waves everyone is on one side for one round, so there are no teams and no rounds to win.",
    );
  if (maxPlayers > MAX_FRIENDS) refuse(`Waves leave room for at most ${MAX_FRIENDS} seats (maxPlayers).`);
}

function checkFloor(settings: Settings, snakes: number): void {
  const { floorCount, width, height } = createTerrain(fitToCrowd(settings, snakes));
  const needed = snakes * floorPerSeat(settings.startLength);
  if (floorCount < needed) {
    refuse(
      `${snakes} snakes (maxPlayers) of length ${settings.startLength} need ${needed} cells of floor, ` +
        `and this ${width}×${height} board has ${floorCount}.`,
    );
  }
}

/** The settings of a playable game, or a refusal with the reason. */
export function resolveSettings(base: Settings, overrides: Partial<Settings> = {}): Settings {
  const settings = applyOverrides(base, overrides);
  checkFit(settings);
  return settings;
}
