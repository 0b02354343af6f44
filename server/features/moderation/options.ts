import type { Features } from "../../../shared/protocol/server-messages.ts";

export interface ModerationOptions {
  /** Opens the admin page, as the owner's link does. */
  adminPassword?: string;
  /** Generated names, emotes and set phrases only, and no public list. */
  classroom?: boolean;
  /** On if left out. */
  wordFilter?: boolean;
  /** On if left out. */
  chat?: boolean;
}

export function featuresOf({ chat = true, classroom = false }: ModerationOptions): Features {
  return { chat: chat && !classroom, phrases: chat, reports: true };
}

export const MODERATION_LIMITS = {
  bans: 10_000,
  reloadBansMs: 60_000,
  reports: 1000,
  keepReportDays: 14,
  reportedChatLines: 30,
  /** The list of players is gathered from this many of the latest records and rows of each board, and of rooms. */
  searchedRows: 20_000,
  searchedRooms: 2000,
  playersPerPage: 24,
  passes: 100,
  /** How long the admin has to open a room with a pass. */
  passMs: 60_000,
  /** How long the admin waits for the other nodes, and how often they look for orders. */
  orderMs: 3000,
  pollOrdersMs: 400,
};
