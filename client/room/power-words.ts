// The boost, pickups and helping hands in words.
import type { Help, Pickup } from "../../shared/rules/setting-values.ts";
import { PICKUP_ICONS } from "../board/pickup-icons.ts";

const USES: Record<Pickup, string> = {
  ghost: "pass through snakes",
  shield: "survive one crash",
  magnet: "fruit comes to you",
  slow: "rivals near you crawl",
  golden: "bonus points, more if you trail",
};

export const describePower = (kind: Pickup): string => `${PICKUP_ICONS[kind].name}: ${USES[kind]}`;

/** `control` is what the player holds. */
export const describeBoost = (control = "Boost"): string =>
  `Hold ${control} to go faster. It costs length and points.`;

export const HELP_NAMES: Record<Help, string> = { leeway: "waits before a crash", pace: "gentler pace" };
