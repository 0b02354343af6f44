import type { MessageOf } from "../../shared/protocol/client-messages.ts";
import { MAX_ROOM_NAME_LETTERS } from "../../shared/protocol/constants.ts";
import type { RoomInfo } from "../../shared/protocol/server-messages.ts";
import { DEFAULT_PRESET, PRESETS } from "../../shared/rules/presets.ts";
import { resolveSettings } from "../../shared/rules/resolve-settings.ts";
import { cleanText } from "../lib/text.ts";

/** What a host decides about a room. */
export type Setup = Pick<RoomInfo, "name" | "listed" | "locked" | "preset" | "settings">;

export const DEFAULT_SETUP: Setup = {
  name: "Snakepit",
  listed: false,
  locked: false,
  preset: DEFAULT_PRESET,
  settings: PRESETS[DEFAULT_PRESET].settings,
};

/**
 * Settings apply on top of the named preset, or else on top of the present ones. Checking them lays out the board,
 * which is costly, so `pay` is first told roughly how many cells that takes. It may throw a `Refusal`.
 */
export function changeSetup(
  setup: Setup,
  change: Omit<MessageOf<"configure">, "type">,
  pay: (cells: number) => void,
): Setup {
  const base = change.preset ? PRESETS[change.preset].settings : setup.settings;
  if (change.preset || change.settings) {
    const { width = base.width, height = base.height, map } = change.settings ?? {};
    pay(Math.max(width * height, map?.length ?? 0));
  }
  return {
    name: cleanText(change.name ?? "", MAX_ROOM_NAME_LETTERS) || setup.name,
    listed: change.listed ?? setup.listed,
    locked: change.locked ?? setup.locked,
    preset: change.preset ?? setup.preset,
    settings: change.settings ? resolveSettings(base, change.settings) : base,
  };
}
