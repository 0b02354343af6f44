// The boost, pickups and helping hands in words.
import type { Help, Pickup } from "../../shared/rules/setting-values.ts";
import { msg } from "../../shared/words.ts";
import { t } from "../words/t.ts";

const USES: Record<Pickup, string> = {
  ghost: msg("Ghost: pass through snakes"),
  shield: msg("Shield: survive one crash"),
  magnet: msg("Magnet: fruit comes to you"),
  slow: msg("Slow: rivals near you crawl"),
  golden: msg("Golden: bonus points, more if you trail"),
};

export const describePower = (kind: Pickup): string => t(USES[kind]);

const BOOST_TIPS = {
  button: msg("Hold Boost to go faster. It costs length and points."),
  space: msg("Hold Space to go faster. It costs length and points."),
  ownKey: msg("Hold your boost key to go faster. It costs length and points."),
  thisKey: msg("Hold this key to go faster. It costs length and points."),
};

/** What the player holds to boost. */
export type BoostControl = keyof typeof BOOST_TIPS;

export const describeBoost = (control: BoostControl = "button"): string => t(BOOST_TIPS[control]);

export const HELP_NAMES: Record<Help, string> = {
  leeway: msg("waits before a crash"),
  pace: msg("gentler pace"),
};
