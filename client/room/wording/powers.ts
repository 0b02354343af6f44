// The boost, pickups and helping hands in words, and the tips that introduce them as a match opens.
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import { helpFor } from "../../../shared/rules/pace.ts";
import type { Help, Pickup } from "../../../shared/rules/setting-values.ts";
import { msg } from "../../../shared/words.ts";
import { modeTextOf } from "../../games/text.ts";
import type { Session } from "../../session/session.ts";
import { t } from "../../words/t.ts";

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
  tap: msg("Tap the board to go faster. It costs length and points."),
  turn: msg("Keep holding after a turn to go faster. It costs length and points."),
  space: msg("Hold Space to go faster. It costs length and points."),
  ownKey: msg("Hold your boost key to go faster. It costs length and points."),
  thisKey: msg("Hold this key to go faster. It costs length and points."),
};

/** How the player boosts. */
export type BoostControl = keyof typeof BOOST_TIPS;

export const describeBoost = (control: BoostControl = "button"): string => t(BOOST_TIPS[control]);

export const HELP_NAMES: Record<Help, string> = {
  leeway: msg("waits before a crash"),
  pace: msg("gentler pace"),
};

export const TIP_MS = 4000;

const isOpening = ({ phase, round }: Snapshot): boolean => phase === "playing" && round === 1;

/** The tip that is due, if any. `boostControl` is what this player holds to boost. */
export function openingTip(
  { snapshot, room, terrain, playerId }: Pick<Session, "snapshot" | "room" | "terrain" | "playerId">,
  boostControl: BoostControl,
): string | undefined {
  if (!snapshot || !room || !isOpening(snapshot)) return undefined;
  const { settings, players } = room;
  const ownHelp = playerId && helpFor(settings, playerId);
  const portal = terrain?.portals[0]?.label;
  const tips = [
    ...(modeTextOf(settings)?.tips?.() ?? []),
    settings.boost && describeBoost(boostControl),
    ownHelp
      ? t("+ is your helping hand: {help}", { help: t(HELP_NAMES[ownHelp]) })
      : players.some(({ id }) => helpFor(settings, id)) && t("+ marks a player with a helping hand"),
    portal !== undefined &&
      t("Portals: go in at {number}, come out at the other {number}", { number: portal }),
    settings.pickups.length > 0 && t("Bright discs are prizes. Grab them!"),
    settings.boost && t("A short boost after eating is free"),
  ];
  return tips.filter((tip) => tip !== false)[Math.floor(snapshot.elapsedMs / TIP_MS)];
}
