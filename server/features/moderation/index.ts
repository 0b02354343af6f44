import { type Cancel, every } from "../../../shared/clock.ts";
import type { Feature, FeatureParts } from "../feature.ts";
import { addModerationRoutes } from "./admin-routes.ts";
import { Bans } from "./bans.ts";
import { Moderator } from "./moderator.ts";
import { NameKeeper } from "./name-keeper.ts";
import type { NamePolicy } from "./name-policy.ts";
import { addBarredNamesRoute, addNameRoutes } from "./name-routes.ts";
import { MODERATION_LIMITS } from "./options.ts";
import { Orders } from "./orders.ts";

export function moderationFeature({
  node,
  players,
  guards,
  names,
}: FeatureParts & { names: NamePolicy }): Feature {
  const bans = new Bans(node.store);
  const keeper = new NameKeeper(node, names);
  const moderator = new Moderator({ node, guards, bans, names });
  const orders = new Orders(node, { ...moderator.orders, ...keeper.orders });
  let timers: Cancel[] = [];
  return {
    rooms: { ...moderator.hooks, opened: keeper.opened },
    admit: (address, identity) => moderator.checkBans(address, identity),
    pages: [{ path: "/admin" }],
    addRoutes: (app) => addBarredNamesRoute(app, names, keeper.catchUp),
    addAdminRoutes(admin) {
      addModerationRoutes(admin, { node, players, orders, bans, isClassroom: names.isClassroom });
      addNameRoutes(admin, node, orders);
    },
    async start() {
      // This catches up on any order that the node missed while its database was away.
      const catchUp = (): Promise<unknown> =>
        Promise.allSettled([moderator.orders.enforceBans(), keeper.catchUp()]);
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
