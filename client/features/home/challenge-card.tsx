import type { JSX } from "preact";
import { findStage } from "../../../shared/features/ladder/stages.ts";
import type { Challenge } from "../../../shared/protocol/challenge.ts";
import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import { MapPreview } from "../../room/lobby/map-preview.tsx";
import { SiteLink } from "../../ui/links.tsx";
import { t } from "../../words/t.ts";
import { dateOf } from "../daily/words.ts";
import { Face } from "../ladder/face.tsx";
import { challengePath } from "./way-back.ts";
import "../ladder/ladder.css";

/** Tells someone who was invited which challenge the room plays. */
export function ChallengeCard({ room, challenge }: { room: RoomInfo; challenge: Challenge }): JSX.Element {
  const stage = challenge.kind === "stage" && findStage(challenge.stage);
  return (
    <div class="rival challenge-card">
      {stage ? <Face stage={stage} /> : <MapPreview room={room} />}
      <div>
        <h3>{challenge.kind === "daily" ? t("Daily challenge") : t("The ladder")}</h3>
        <p class="small">
          {challenge.kind === "daily" && dateOf(challenge.day)}
          {stage && t("One player at a time takes on {rival}.", { rival: stage.rival.name })}
        </p>
        <SiteLink to={challengePath(challenge)}>{t("Play it on your own")}</SiteLink>
      </div>
    </div>
  );
}
