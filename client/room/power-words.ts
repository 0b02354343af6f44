// Pickups and helping hands in words.
import type { Help, Pickup } from "../../shared/rules/setting-values.ts";
import { PICKUP_ICONS } from "../board/pickup-icons.ts";

const USES: Record<Pickup, string> = {
  ghost: "pass through snakes",
  shield: "survive one crash",
  magnet: "fruit comes to you",
  slow: "rivals near you crawl",
  golden: "points to catch up",
};

export const describePower = (kind: Pickup): string => `${PICKUP_ICONS[kind].name}: ${USES[kind]}`;

export const HELP_NAMES: Record<Help, string> = { leeway: "leeway before a crash", pace: "gentler pace" };
