import type { JSX } from "preact";
import { type Medal, medalFor } from "../../../shared/features/daily/daily.ts";
import { msg } from "../../../shared/words.ts";
import { SITE_REFRESH_MS, sharedRoot } from "../../platform/site.ts";
import { CopyField } from "../../ui/copy-field.tsx";
import { useLoaded } from "../../ui/hooks.ts";
import { t } from "../../words/t.ts";
import { type Day, dayPath } from "./load-day.ts";

const EMOJI: Record<Medal, string> = { bronze: "🥉", silver: "🥈", gold: "🥇" };

/** The player's best as a line for a chat, whose link brings their ghost. It has no words, so it suits any language. */
export function Share({ of: { day, today, medals, streak, ghosts } }: { of: Day }): JSX.Element | null {
  const { value: root } = useLoaded(sharedRoot, SITE_REFRESH_MS);
  if (!ghosts.own || !root) return null;
  const { id, score } = ghosts.own;
  const medal = medalFor(score, medals);
  const flame = day === today && streak > 1 ? ` 🔥${streak}` : "";
  const link = root + dayPath({ day, ghost: id });
  const text = `Snakepit ${day} ${medal ? EMOJI[medal] : "🐍"} ${score}${flame} ${link}`;
  return (
    <div class="stack tight daily-share">
      <CopyField
        label={t("Your best, to share")}
        action={msg("Copy score and link")}
        link={text}
        shared={{ text }}
      />
    </div>
  );
}
