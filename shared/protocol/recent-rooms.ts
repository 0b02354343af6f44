import type { RoomInfo } from "./server-messages.ts";

/**
 * Whether a room belongs among a player's recent ones: it was made for friends, or has had some in it. A challenge does
 * not, nor one that Play made for a lone player. `people` is how many are known to have been there.
 */
export const isWorthReturningTo = (
  { challenge, settings }: Pick<RoomInfo, "challenge" | "settings">,
  people: number,
): boolean => !challenge && (!settings.autoStart || people > 1);
