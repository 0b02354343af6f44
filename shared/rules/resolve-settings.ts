import { modeRulesOf } from "../games/engine.ts";
import { ALL_MODES, modeOf } from "../games/index.ts";
import { type Params, Refusal } from "../refusal.ts";
import { msg } from "../words.ts";
import { fitToCrowd, USUAL_CROWD } from "./crowd.ts";
import { centreMap, formatMap } from "./game-map.ts";
import { parseMap } from "./map-text.ts";
import type { Settings } from "./settings.ts";
import { hasLineOf, lineToSpawn } from "./spawns.ts";
import { floorPerSeat } from "./starts.ts";
import { createTerrain } from "./terrain.ts";

function refuse(text: string, params?: Params): never {
  throw new Refusal("bad-settings", text, params);
}

/** A map that is given brings its own size. One that is inherited is cropped or padded to the new size. */
export function applyOverrides(base: Settings, overrides: Partial<Settings>): Settings {
  const given = typeof overrides.map === "string" ? parseMap(overrides.map) : null;
  const settings = { ...base, ...(given && { width: given.width, height: given.height }), ...overrides };
  if (given && (given.width > settings.width || given.height > settings.height)) {
    refuse(msg("The map is {mapSize}, which does not fit a {boardSize} board."), {
      mapSize: `${given.width}×${given.height}`,
      boardSize: `${settings.width}×${settings.height}`,
    });
  }
  if (settings.map !== null) settings.map = formatMap(centreMap(given ?? parseMap(settings.map), settings));
  if (overrides.bots === undefined) settings.bots = Math.min(settings.bots, settings.maxPlayers);
  return settings;
}

function checkFit(settings: Settings): void {
  const { maxPlayers, startLength, maxLength, bots, teams } = settings;
  if (maxLength !== null && startLength > maxLength) {
    refuse(msg("A start length of {startLength} is more than the longest length of {maxLength}."), {
      fields: "startLength, maxLength",
      startLength,
      maxLength,
    });
  }
  if (bots > maxPlayers)
    refuse(
      maxPlayers === 1
        ? msg("{bots} computer snakes do not fit in one seat.")
        : msg("{bots} computer snakes do not fit in {seats} seats."),
      {
        fields: "bots, maxPlayers",
        bots,
        seats: maxPlayers,
      },
    );
  if (teams !== null && maxPlayers % teams !== 0) {
    refuse(
      maxPlayers === 1
        ? msg("One seat does not make {teams} even teams.")
        : msg("{seats} seats do not make {teams} even teams."),
      { fields: "maxPlayers, teams", seats: maxPlayers, teams },
    );
  }
  if (settings.trails && maxLength !== null)
    refuse(msg("Trails never stop growing, so they cannot have a longest length."), {
      fields: "trails, maxLength",
    });
  if (settings.winBy === "last-alive" && (settings.lives === null || settings.botsRespawn)) {
    refuse(
      msg(
        "The last snake alive cannot win while snakes respawn without end: give everyone a number of lives.",
      ),
    );
  }
  if (settings.wallsCloseAfterMs !== null && settings.lives === null && settings.roundMs === null) {
    refuse(
      msg("Once the walls have closed nobody could play or win: set a number of lives or a round length."),
    );
  }
  const switches = ALL_MODES.flatMap(({ setting }) => (settings[setting] ? setting : []));
  if (switches.length > 1)
    refuse(msg("These settings turn on more than one game: choose one."), { fields: switches.join(", ") });
  modeOf(settings)?.check?.(settings, refuse);
  checkFloor(settings, maxPlayers);
  if (settings.growsWithPlayers) checkFloor(settings, Math.min(maxPlayers, USUAL_CROWD));
}

function checkFloor(settings: Settings, snakes: number): void {
  const terrain = createTerrain(fitToCrowd(settings, snakes));
  const { floorCount, width, height } = terrain;
  const needed = snakes * floorPerSeat(settings.startLength);
  if (floorCount < needed) {
    refuse(
      snakes === 1
        ? msg(
            "One snake of length {length} needs {needed} cells of floor, and this {width}×{height} board has {floorCount}.",
          )
        : msg(
            "{snakes} snakes of length {length} need {needed} cells of floor, and this {width}×{height} board has {floorCount}.",
          ),
      {
        fields: "maxPlayers, startLength",
        snakes,
        length: settings.startLength,
        needed,
        width,
        height,
        floorCount,
      },
    );
  }
  modeRulesOf(settings)?.checkTerrain?.(terrain, settings, refuse);
  // Unless the clock ends it, a round would wait for ever for a snake that has nowhere to appear.
  const cells = lineToSpawn(settings);
  if (settings.roundMs === null && settings.wallsCloseAfterMs === null && !hasLineOf(terrain, cells))
    refuse(
      msg(
        "A snake needs {cells} cells of floor in a straight line to appear on, and this board has no such place.",
      ),
      { cells },
    );
}

/** The settings of a playable game, or a refusal with the reason. */
export function resolveSettings(base: Settings, overrides: Partial<Settings> = {}): Settings {
  const settings = applyOverrides(base, overrides);
  checkFit(settings);
  return settings;
}
