// Gives each member a name and a look that nobody else in the room has.
import { randomInt } from "node:crypto";
import { friendlyName } from "../../../shared/friendly-names.ts";
import type { MessageOf } from "../../../shared/protocol/client-messages.ts";
import { type Look, MAX_NAME_LETTERS } from "../../../shared/protocol/constants.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { CHARACTERS } from "../../../shared/rules/setting-values.ts";
import { msg } from "../../../shared/words.ts";
import { cleanText, distinctName } from "../../lib/text.ts";
import { chooseLook } from "../match/lineup.ts";
import { isPlayer, type Member } from "./member.ts";
import type { SeatedRoom } from "./members.ts";
import { teamHasSpace } from "./seating.ts";

export function freeName(wish: string | undefined, others: readonly Member[]): string {
  const name = cleanText(wish ?? "", MAX_NAME_LETTERS) || friendlyName((bound) => randomInt(bound));
  return distinctName(name, [...others.map((other) => other.name), ...CHARACTERS], MAX_NAME_LETTERS);
}

export function freeLook(
  wish: Partial<Look>,
  others: readonly Member[],
  botLooks: readonly Look[] = [],
): Look {
  const rivals = others.filter(({ role, waiting }) => role === "player" || waiting);
  // Someone who asks for a computer snake's look gets it. Someone who does not care gets another.
  const bots = wish.colour || wish.pattern ? [] : botLooks;
  return chooseLook(wish, [...rivals.map(({ look }) => look), ...bots]);
}

/** A hat can be taken off here, but not put on: it must first be shown to be earned. */
export function setProfile(
  room: SeatedRoom,
  member: Member,
  { name, colour, pattern, hat, team }: Omit<MessageOf<"profile">, "type">,
): void {
  const others = room.members.all.filter((other) => other !== member);
  if (team !== undefined && team !== member.team) {
    if (!isPlayer(member)) throw new Refusal("not-a-player", msg("Only a player can pick a team."));
    if (!teamHasSpace(room, team)) throw new Refusal("not-allowed", msg("That team has no free seat."));
    member.team = team;
  }
  if (name !== undefined) member.name = freeName(name, others);
  if (hat === null) member.hat = undefined;
  if (!colour && !pattern) return;
  const wish = { colour: colour ?? member.look.colour, pattern: pattern ?? member.look.pattern };
  member.look = freeLook(wish, others, room.match?.roster.botLooks);
}
