// What a chat shows for a link to the daily challenge.
import type { Ghost } from "../../../shared/features/daily/daily.ts";
import { longDate, type Preview } from "../../http/previews.ts";
import type { RoomState } from "../../rooms/saved.ts";

const TITLE = "Snakepit’s daily challenge";
const COURSE = "One course, 90 seconds, and the same fruit for everyone.";

/** A link without a day leads to a new course every day, while a chat keeps its preview, so that has no date. */
export const previewOfDay = (day?: string, ghost?: Ghost | null): Preview => ({
  title: day ? `${TITLE} · ${longDate(Date.parse(day))}` : TITLE,
  description: ghost
    ? `${ghost.name} scored ${ghost.score}. Open the link and race their ghost.`
    : `${COURSE} Open the link and race the ghost.`,
  picture: "daily",
});

export const previewOfDailyRoom = ({ challenge }: RoomState): Partial<Preview> | undefined =>
  challenge?.kind === "daily"
    ? { description: `Watch an attempt at ${TITLE}. ${COURSE}`, picture: "daily" }
    : undefined;
