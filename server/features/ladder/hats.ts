import { type Earnings, earnedHats } from "../../../shared/features/hats/hats.ts";
import type { Hat } from "../../../shared/protocol/constants.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { msg } from "../../../shared/words.ts";
import type { OpenRoom, RoomHooks } from "../../rooms/interfaces.ts";
import { type Member, tell } from "../../rooms/members/member.ts";

/** A room puts on no hat that a message asks for. Each wish is granted here, once the database shows that it was earned. */
export function hatHooks(earningsOf: (identity: string) => Promise<Earnings>): RoomHooks {
  const wishes = new WeakMap<Member, Hat | null>();
  const beingRead = new WeakSet<Member>();

  /** One read at a time. It answers for the latest wish, however many were made meanwhile. */
  async function grant(room: OpenRoom, member: Member): Promise<void> {
    if (beingRead.has(member)) return;
    beingRead.add(member);
    const earnings = await earningsOf(member.identity).finally(() => beingRead.delete(member));
    const hat = wishes.get(member);
    if (!hat || !member.client) return;
    if (!earnedHats(earnings).includes(hat))
      throw new Refusal("hat-not-earned", msg("You have not earned that hat yet."));
    room.update(() => {
      member.hat = hat;
    });
  }

  function wish(room: OpenRoom, member: Member, hat: Hat | null): void {
    wishes.set(member, hat);
    if (!hat) return;
    grant(room, member).catch((err) => {
      if (err instanceof Refusal) tell(member, { type: "error", ...err.body });
      else room.services.log.error({ err }, "hat check failed");
    });
  }

  return {
    joined(room, member, { hat, token }) {
      // A seat that a token gives back has kept its hat, as it has its name.
      if (hat && !token) wish(room, member, hat);
    },
    handled(room, member, command) {
      if (command.type === "profile" && command.hat !== undefined) wish(room, member, command.hat);
    },
  };
}
