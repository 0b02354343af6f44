import type { ComponentChildren, JSX } from "preact";
import { replayPath } from "../../platform/router.ts";
import { SiteLink } from "../../ui/links.tsx";

/** Opens a match's highlight as a GIF. That has a tab of its own, so the room can go on to its next match. */
export function ClipLink({
  matchId,
  children,
}: {
  matchId: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <SiteLink to={`${replayPath(matchId)}?clip`} newTab>
      {children}
    </SiteLink>
  );
}
