import { languageTag } from "../../words/t.ts";

const UNIT_MS = { day: 86_400_000, hour: 3_600_000, minute: 60_000 };
const UNITS = ["day", "hour", "minute"] as const;

/** Such as "5 minutes ago", in the largest unit that has passed, and a minute at the least. */
export function timeAgo(passedMs: number): string {
  const unit = UNITS.find((each) => passedMs >= UNIT_MS[each]) ?? "minute";
  const count = Math.max(1, Math.floor(passedMs / UNIT_MS[unit]));
  return new Intl.RelativeTimeFormat(languageTag()).format(-count, unit);
}
