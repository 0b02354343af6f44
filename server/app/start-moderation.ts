import type { FastifyInstance } from "fastify";
import { every } from "../../shared/clock.ts";
import { type AdminParts, addAdminRoutes } from "../features/moderation/admin-routes.ts";
import { Bans } from "../features/moderation/bans.ts";
import { Moderator } from "../features/moderation/moderator.ts";
import type { NamePolicy } from "../features/moderation/name-policy.ts";
import { featuresOf, type ModerationOptions } from "../features/moderation/options.ts";
import { Orders } from "../features/moderation/orders.ts";
import { LIMITS } from "../limits.ts";

interface RunningModeration {
  moderator: Moderator;
  /** Adds nothing where there is no admin password. */
  addRoutes(app: FastifyInstance): void;
  stop(): void;
}

/** Every node enforces bans and follows orders, even one that has no admin page of its own. */
export async function startModeration(
  options: ModerationOptions,
  parts: Pick<AdminParts, "node" | "store" | "guards" | "site" | "log" | "wallTime"> & { names: NamePolicy },
): Promise<RunningModeration> {
  const { node, store, wallTime } = parts;
  const { adminPassword: password } = options;
  const bans = new Bans(store, wallTime);
  const moderator = new Moderator({ ...parts, bans, takesReports: featuresOf(options).reports });
  const orders = new Orders(node, moderator.orders);
  // This catches up on any order that the node missed while its database was away.
  const catchUp = (): Promise<unknown> => node.read(moderator.orders.enforceBans).catch(() => {});
  await catchUp();
  const timers = [orders.start(), every(node.clock, LIMITS.reloadBansMs, catchUp)];
  return {
    moderator,
    addRoutes(app) {
      if (password === undefined) return;
      app.register(async (scope) => addAdminRoutes(scope, { ...parts, password, orders, bans }), {
        prefix: "/api/admin",
      });
    },
    stop() {
      for (const cancel of timers) cancel();
    },
  };
}
