// What a player is told in the first seconds of a match, one tip after another.
import type { Snapshot } from "../../shared/protocol/snapshot.ts";
import { helpFor } from "../../shared/rules/help.ts";
import type { Session } from "../session/session.ts";
import { t } from "../words/t.ts";
import { type BoostControl, describeBoost, HELP_NAMES } from "./power-words.ts";

export const TIP_MS = 4000;

const isOpening = ({ phase, round }: Snapshot): boolean => phase === "playing" && round === 1;

/** The tip that is due, if any. `boostControl` is what this player holds to boost. */
export function openingTip(
  { snapshot, room, terrain, playerId }: Session,
  boostControl: BoostControl,
): string | undefined {
  if (!snapshot || !room || !isOpening(snapshot)) return undefined;
  const { settings, players } = room;
  const ownHelp = playerId && helpFor(settings, playerId);
  const portal = terrain?.portals[0]?.label;
  const tips = [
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
