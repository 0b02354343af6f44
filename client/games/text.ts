// The words of each game in shared/games. They are listed apart from its art, because the terminal loads them too.
import { type ModeId, modeIdOf } from "../../shared/games/index.ts";
import type { Look } from "../../shared/protocol/constants.ts";
import type { Settings } from "../../shared/rules/settings.ts";
import type { Part } from "../../shared/rules/state.ts";
import { lookOf, MARKINGS, skinOf } from "../board/palette.ts";
import { hordeText } from "./horde/text.ts";
import type { ModeText, PartLook } from "./mode-text.ts";
import { nestsText } from "./nests/text.ts";
import { turfText } from "./turf/text.ts";

export const MODE_TEXTS: Record<ModeId, ModeText> = { horde: hordeText, nests: nestsText, turf: turfText };

const ALL = Object.values<ModeText>(MODE_TEXTS);
const PART_LOOKS = new Map<unknown, PartLook>(ALL.flatMap(({ parts = {} }) => Object.entries(parts)));
export const MODE_AWARDS = new Map(ALL.flatMap(({ awards = {} }) => Object.entries(awards)));

/** The words of the game that these settings turn on, if any. */
export function modeTextOf(settings: Settings): ModeText | undefined {
  const id = modeIdOf(settings);
  return id && MODE_TEXTS[id];
}

/** What the first game that has anything to say says. */
export const askModes = <Said extends string>(
  ask: (text: ModeText) => Said | null | undefined,
): Said | null => ALL.map(ask).find(Boolean) ?? null;

/** Only a seatless snake has one. */
export const partLookOf = ({ part }: { part?: Part | null }): PartLook | undefined => PART_LOOKS.get(part);

export const isBoss = (snake: { part: Part | null }): boolean => partLookOf(snake)?.bossName !== undefined;

type Owner = Look & { team?: number | null; part?: Part | null };

/** The one colour that stands for a snake. */
export const colourOf = (owner: Owner): string => partLookOf(owner)?.colour ?? skinOf(owner);

/** The character for a snake's body, in the retro theme and the terminal. */
export const bodyGlyphOf = (owner: Owner): string =>
  partLookOf(owner)?.glyph ?? MARKINGS[lookOf(owner).pattern]?.glyph ?? "o";
