import { Fragment, type JSX } from "preact";
import { Portrait } from "../../board/swatch.tsx";
import { t } from "../../words/t.ts";
import type { CupProps } from "./cup-props.ts";
import { finalistsOf, rowsOf } from "./progress.ts";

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
              <bdi class="name">{row.name}</bdi>
              {isAway(row.id) && <small class="cup-tag">{t("away")}</small>}
            </p>
          </Fragment>
        ))}
      </div>
      {cup.drewLots && <p class="own-place">{t("Players who were level drew lots for the final.")}</p>}
    </>
  );
}
