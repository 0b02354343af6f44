import type { JSX } from "preact";
import { isRanked } from "../../../shared/rules/presets.ts";
import { replayPath, scoresPath } from "../../platform/paths.ts";
import { SiteLink } from "../parts/site-link.tsx";
import type { RoomProps } from "../room/room-props.ts";

/** Whether the match that just ended is on disk, and where to find it then. */
export function MatchRecord({ room }: RoomProps): JSX.Element | null {
  const { lastMatch, preset, settings, players } = room;
  // The last snapshot can arrive first, while `lastMatch` is still the match before.
  if (!lastMatch || room.phase !== "results") return null;
  const board = {
    preset,
    tickMs: settings.tickMs,
    company: players.length > 1 ? "together" : "alone",
  } as const;
  return (
    <p class="match-record" role="status">
      <span class="quiet">{lastMatch.saved ? "Saved" : "Saving…"}</span>
      {lastMatch.saved && (
        <>
          <SiteLink to={replayPath(lastMatch.id)} newTab>
            Watch the replay
          </SiteLink>
          <SiteLink to={scoresPath(isRanked(preset, settings) ? board : { preset })} newTab>
            Scores
          </SiteLink>
        </>
      )}
    </p>
  );
}
