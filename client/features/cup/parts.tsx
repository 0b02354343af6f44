// What several of a cup's screens share.

import { Fragment, type JSX } from "preact";
import type { CupInfo } from "../../../shared/features/cup/cup.ts";
import { Portrait } from "../../board/swatch.tsx";
import type { RoomProps } from "../../room/room-props.ts";
import { takeFocus } from "../../ui/hooks.ts";
import { Crown } from "../../ui/icon.tsx";
import { shownName } from "../../words/names.ts";
import { t } from "../../words/t.ts";
import { finalistsOf, rowsOf } from "./progress.ts";

export interface CupProps extends RoomProps {
  /** The value of `room.cup`, which is known to be there. */
  cup: CupInfo;
}

/** A step's heading. It takes the focus so that no button has it, for a stray Space or Enter to press. */
export function StepHeading({ children }: { children: string }): JSX.Element {
  return (
    <h1 tabIndex={-1} ref={takeFocus}>
      {children}
    </h1>
  );
}

export const LeaderCrown = (): JSX.Element => <Crown label={t("Leads the cup")} />;

/** The two snakes of the final, face to face. */
export function Finalists({ cup, room }: CupProps): JSX.Element {
  const isAway = (id: string): boolean => room.players.some((player) => player.id === id && player.away);
  return (
    <>
      <div class="finalists">
        {rowsOf(cup, finalistsOf(cup)).map((row, index) => (
          <Fragment key={row.id}>
            {index > 0 && <b>{t("vs")}</b>}
            <p class={isAway(row.id) ? "away" : ""}>
              <Portrait of={row} />
              <bdi class="name">{shownName(row.name)}</bdi>
              {isAway(row.id) && <small class="cup-tag">{t("away")}</small>}
            </p>
          </Fragment>
        ))}
      </div>
      {cup.drewLots && <p class="own-place">{t("Players who were level drew lots for the final.")}</p>}
    </>
  );
}
