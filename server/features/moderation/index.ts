import { type Cancel, every } from "../../../shared/clock.ts";
import type { Feature, FeatureParts } from "../feature.ts";
import { addModerationRoutes } from "./admin-routes.ts";
import { Bans } from "./bans.ts";
import { Moderator } from "./moderator.ts";
import { NamePolicy } from "./name-policy.ts";
import { MODERATION_LIMITS, type ModerationOptions } from "./options.ts";
import { Orders } from "./orders.ts";

export function moderationFeature(
  { node, players, guards }: FeatureParts,
  options: ModerationOptions,
): Feature {
  const bans = new Bans(node.store);
  const names = new NamePolicy(options);
  const moderator = new Moderator({ node, guards, bans, names });
  const orders = new Orders(node, moderator.orders);
  let timers: Cancel[] = [];
  return {
    rooms: moderator.hooks,
    admit: (address, identity) => moderator.checkBans(address, identity),
    pages: [{ path: "/admin" }],
    addAdminRoutes: (admin) => addModerationRoutes(admin, { node, players, orders, bans }),
    async start() {
      // This catches up on any order that the node missed while its database was away.
      const catchUp = (): Promise<unknown> => moderator.orders.enforceBans().catch(() => {});
      await catchUp();
      players.events.on("changed", (change) => {
        if (change.type === "joined" && bans.pass(change.from, change.to)) void catchUp();
        if (change.type === "erased" && change.heir) bans.pass(change.player, change.heir);
      });
      timers = [orders.start(), every(node.clock, MODERATION_LIMITS.reloadBansMs, catchUp)];
    },
    async stop() {
      for (const cancel of timers) cancel();
    },
  };
}
