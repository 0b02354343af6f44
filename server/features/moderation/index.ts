import { type Cancel, every } from "../../../shared/clock.ts";
import type { Feature, FeatureParts } from "../feature.ts";
import { addAdminRoutes } from "./admin-routes.ts";
import { Bans } from "./bans.ts";
import { Moderator } from "./moderator.ts";
import { NamePolicy } from "./name-policy.ts";
import { MODERATION_LIMITS, type ModerationOptions } from "./options.ts";
import { Orders } from "./orders.ts";

/** Every node enforces bans and follows orders, even one that has no admin page of its own. */
export function moderationFeature(
  { node, guards, services }: FeatureParts,
  options: ModerationOptions,
): Feature {
  const { adminPassword: password } = options;
  const bans = new Bans(node.store);
  const names = new NamePolicy(options);
  const moderator = new Moderator({ node, guards, bans, names });
  const orders = new Orders(node, moderator.orders);
  let timers: Cancel[] = [];
  return {
    rooms: moderator.hooks,
    admit: (address, identity) => moderator.checkBans(address, identity),
    pages: password === undefined ? [] : [{ path: "/admin" }],
    addRoutes(app, site) {
      if (password === undefined) return;
      const parts = { node, guards, site, password, orders, bans, log: services.log };
      app.register(async (scope) => addAdminRoutes(scope, parts), { prefix: "/api/admin" });
    },
    async start() {
      // This catches up on any order that the node missed while its database was away.
      const catchUp = (): Promise<unknown> => moderator.orders.enforceBans().catch(() => {});
      await catchUp();
      timers = [orders.start(), every(node.clock, MODERATION_LIMITS.reloadBansMs, catchUp)];
    },
    async stop() {
      for (const cancel of timers) cancel();
    },
  };
}
