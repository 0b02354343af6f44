// A new leader is shown in the banner, and spoken.
import type { Snapshot } from "../../../shared/protocol/snapshot.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import type { Lead } from "../../session/lead.ts";
import { describeLead } from "../wording/events.ts";
import type { Commentary } from "./commentary.ts";

/** Returns the way to hand each tick to the commentary, and to add a change of leader to what it tells. */
export function withLeadNews(commentary: Commentary, lead: Lead): Commentary["observe"] {
  const { banner, announcement } = commentary;
  return (snapshot: Snapshot, ownIds: readonly string[], you: string | null, settings?: Settings) => {
    const saidBefore = announcement.peek();
    commentary.observe(snapshot, ownIds, you, settings);
    const change = lead.observe(snapshot, settings);
    if (!change) return;
    const text = describeLead(snapshot, change.ids, you);
    // A game's own news keeps the banner.
    banner.value ??= { text, time: snapshot.time };
    announcement.value = announcement.peek() === saidBefore ? text : `${announcement.peek()}. ${text}`;
  };
}
