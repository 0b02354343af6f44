// Turf: leave your land, and come home round more of it before anyone touches your trail.
import { msg } from "../../words.ts";
import type { Mode } from "../mode.ts";
import { landBytes, lobbyLand, NO_TRAILS, trailBytes } from "./layers.ts";
import type { Turf } from "./state.ts";

/** A new snake's land reaches this far from its head, each way. */
export const PATCH_RADIUS = 2;
export const PATCH_CELLS = (2 * PATCH_RADIUS + 1) ** 2;

/** A snake may turn into this many of its trail's newest cells. That only takes the curl out of the trail. */
export const FRESH_CELLS = 6;

/** The share of its land that a crash costs a snake. */
export const CRASH = { share: 0.15, shareInFinale: 0.25 };

export const turf: Mode<Turf> = {
  name: msg("Turf"),
  summary: msg("Loop out and back home to claim land, and cut your rivals' trails."),
  setting: "turf",
  settings: {
    width: 42,
    height: 30,
    tickMs: 130,
    growsWithPlayers: true,
    startLength: 4,
    startShape: "unrolling",
    graceTicks: 5,
    spawnShieldMs: 2000,
    foodCount: 0,
    remains: false,
    maxPlayers: 32,
    bots: 5,
    roundMs: 120_000,
  },
  keepsScore: true,
  isUnranked: true,
  countsCutOffs: true,
  passesThrough: "all",

  check({ trails, headOn, extraLifeEvery, killPoints, pickups }, refuse) {
    const misfits = [
      [trails, "trails", msg("Trails never shrink")],
      [headOn === "longer-wins", "headOn", msg("Longer wins")],
      [extraLifeEvery !== null, "extraLifeEvery", msg("Points for an extra life")],
      [killPoints > 0, "killPoints", msg("Points for a cut-off")],
      [pickups.includes("golden"), "pickups", msg("Golden")],
    ] as const;
    for (const [isOn, fields, label] of misfits)
      if (isOn)
        refuse(msg("Turf has its own trails and scores only land, so it cannot have “{label}”."), {
          fields,
          label,
        });
  },

  layers: {
    land: { of: ({ modeState, snakes }) => modeState.landShown(snakes), inLobby: lobbyLand, ...landBytes },
    trails: {
      of: ({ modeState, snakes }) => modeState.trailsShown(snakes),
      inLobby: () => NO_TRAILS,
      ...trailBytes,
    },
  },
};
