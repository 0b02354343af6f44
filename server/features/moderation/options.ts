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
