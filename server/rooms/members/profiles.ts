// Gives each member a name and a look that nobody else in the room has.
import { randomInt } from "node:crypto";
import { friendlyName } from "../../../shared/friendly-names.ts";
import { type Look, MAX_NAME_LETTERS } from "../../../shared/protocol/constants.ts";
import { CHARACTERS } from "../../../shared/rules/setting-values.ts";
import { cleanText, distinctName } from "../../lib/text.ts";
import { chooseLook } from "../match/lineup.ts";
import type { Member } from "./member.ts";

/** Which names this server gives. */
export interface Naming {
  /** Whether a person may have this name. */
  takes(name: string | undefined): boolean;
  /** The same generated name for an identity every time. */
  generatedFor(identity: string): string;
}

export function freeName(wish: string | undefined, others: readonly Member[]): string {
  const name = cleanText(wish ?? "", MAX_NAME_LETTERS) || friendlyName((bound) => randomInt(bound));
  return distinctName(name, [...others.map((other) => other.name), ...CHARACTERS], MAX_NAME_LETTERS);
}

export function freeLook(wish: Partial<Look>, others: readonly Member[], botLooks: readonly Look[]): Look {
  const rivals = others.filter(({ role, waiting }) => role === "player" || waiting);
  // Someone who asks for a computer snake's look gets it. Someone who does not care gets another.
  const bots = wish.colour || wish.pattern ? [] : botLooks;
  return chooseLook(wish, [...rivals.map(({ look }) => look), ...bots]);
}
