import { type Earnings, earnedHats } from "../../../shared/features/ladder/progress.ts";
import type { Hat } from "../../../shared/protocol/constants.ts";
import { Refusal } from "../../../shared/refusal.ts";
import { msg } from "../../../shared/words.ts";
import type { Log } from "../../lib/log.ts";
import type { JoinableRoom } from "../../rooms/interfaces.ts";
import { type Member, tell } from "../../rooms/members/member.ts";

interface Records {
  progress(identity: string): Promise<Earnings>;
}

/**
 * The room as one socket may use it. A room puts on no hat that a message asks for, so each wish is granted here, once
 * the database has shown that it was earned.
 */
export function checkingHats(room: JoinableRoom, records: Records, log: Log): JoinableRoom {
  let latestWish: Hat | null = null;
  let isReading = false;

  /** One read at a time. It answers for the latest wish, however many were made meanwhile. */
  async function grant(member: Member): Promise<void> {
    if (isReading) return;
    isReading = true;
    const earnings = await records.progress(member.identity).finally(() => {
      isReading = false;
    });
    if (!latestWish || !member.client) return;
    if (!earnedHats(earnings).includes(latestWish))
      throw new Refusal("hat-not-earned", msg("You have not earned that hat yet."));
    room.giveHat(member, latestWish);
  }

  function wish(member: Member, hat: Hat | null): void {
    latestWish = hat;
    if (!hat) return;
    grant(member).catch((err) => {
      if (err instanceof Refusal) tell(member, { type: "error", ...err.body });
      else log.error({ err }, "hat check failed");
    });
  }

  return {
    join(client, request) {
      const member = room.join(client, request);
      // A seat that a token gives back has kept its hat, as it has its name.
      if (member && request.hat && !request.token) wish(member, request.hat);
      return member;
    },
    handle(member, command) {
      room.handle(member, command);
      if (command.type === "profile" && command.hat !== undefined) wish(member, command.hat);
    },
    giveHat: (member, hat) => room.giveHat(member, hat),
    disconnect: (member, client) => room.disconnect(member, client),
  };
}
