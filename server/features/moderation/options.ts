import type { Features } from "../../../shared/protocol/server-messages.ts";

export interface ModerationOptions {
  /** Turns on the admin page, and with it reports. */
  adminPassword?: string;
  /** Generated names, emotes and set phrases only, and no public list. */
  classroom?: boolean;
  /** On if left out. */
  wordFilter?: boolean;
  /** On if left out. */
  chat?: boolean;
}

export function featuresOf({ chat = true, classroom = false, adminPassword }: ModerationOptions): Features {
  return { chat: chat && !classroom, phrases: chat, reports: adminPassword !== undefined };
}

export const MODERATION_LIMITS = {
  bans: 10_000,
  reloadBansMs: 60_000,
  reports: 1000,
  keepReportDays: 14,
  reportedChatLines: 30,
  passes: 100,
  /** How long the admin has to open a room with a pass. */
  passMs: 60_000,
  /** How long the admin waits for the other nodes, and how often they look for orders. */
  orderMs: 3000,
  pollOrdersMs: 400,
};
