// One line on what is at stake between the people here, with the ways to the evening's recap and the club.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Club } from "../../../../shared/features/club/club.ts";
import {
  chooseLine,
  type Line,
  linesFor,
  type Occasion,
} from "../../../../shared/features/club/rivalries.ts";
import { isCooperative } from "../../../../shared/games/index.ts";
import type { RoomInfo } from "../../../../shared/protocol/server-messages.ts";
import type { RoomProps } from "../../../room/room-props.ts";
import { isolate } from "../../../room/wording/format.ts";
import { IconButton } from "../../../ui/icon.tsx";
import { t } from "../../../words/t.ts";
import { useClub } from "../data/load-club.ts";
import { describeLine } from "./words.ts";
import "./stakes.css";

function occasionOf({ cup, phase, preset, settings, lineUp }: RoomInfo): Occasion {
  const playing = cup?.finalists.length ? lineUp.filter(({ id }) => cup.finalists.includes(id)) : lineUp;
  return {
    moment: cup ? "cup" : phase === "results" ? "results" : "lobby",
    preset,
    here: playing.map(({ id, team }) => ({ id, team: isCooperative(settings) ? 0 : team })),
  };
}

/** There is none until the club has counted the room's latest match. */
function useLine(room: RoomInfo, club: Club | undefined, isCurrent: boolean): Line | undefined {
  const matchId = room.lastMatch?.id;
  const shown = useRef<{ matchId?: string; line?: Line }>({});
  const held = shown.current.matchId === matchId ? shown.current.line : undefined;
  if (!club || !isCurrent) return held;
  const occasion = occasionOf(room);
  // A match that was stopped, or that no person finished, has no news.
  if (occasion.moment === "results" && club.lastMatch?.id !== matchId) occasion.moment = "lobby";
  const line = chooseLine(linesFor(club, occasion), club.counts.matches, held);
  shown.current = { matchId, line };
  return line;
}

export function Stakes({ state, room, openPanel }: RoomProps): JSX.Element | null {
  const { club, isCurrent } = useClub(room);
  const line = useLine(room, club, isCurrent);
  // The standings come before the club does, so the space is kept from the start and nothing moves later.
  if (room.standings.filter(({ bot }) => !bot).length < 2 && !club?.headToHead.length) return null;
  // The room is the first to know that a name has been changed or removed.
  const names = line?.ids.flatMap((id) => room.lineUp.filter((entry) => entry.id === id)) ?? [];
  const hasButtons = !room.cup && state.mode !== "party";
  return (
    <div class="stakes">
      <p role="status" aria-label={t("Rivalry")}>
        {line &&
          names.length === line.ids.length &&
          describeLine(
            line,
            names.map(({ name }) => isolate(name)),
          )}
      </p>
      {hasButtons && (
        <button type="button" disabled={!club?.evenings[0]} onClick={() => openPanel("recap")}>
          {t("Recap")}
        </button>
      )}
      {/* The lobby’s own button for the club is some screens down. */}
      {hasButtons && state.inLobby.value && (
        <IconButton icon="crown" label={t("Open the club")} onClick={() => openPanel("club")} />
      )}
    </div>
  );
}
