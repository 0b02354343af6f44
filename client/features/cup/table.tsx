import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CupRow } from "../../../shared/features/cup/cup.ts";
import { Swatch } from "../../board/swatch.tsx";
import { reducedMotion } from "../../platform/appearance.ts";
import { NameLabel } from "../../ui/name-label.tsx";
import { shownName } from "../../words/names.ts";
import { t } from "../../words/t.ts";
import type { CupProps } from "./parts.tsx";
import { LeaderCrown } from "./parts.tsx";
import { leadersOf, placeIn, tableBefore } from "./progress.ts";
import "./cup-table.css";

/** With more rows than this, a wide screen sets them in two columns. */
const ONE_COLUMN_ROWS = 10;
/** With no more than this, it sets them large. */
const LARGE_ROWS = 6;
/** The old table shows for this long before its rows move. */
const HOLD_MS = 900;
const SLIDE = { duration: 900, delay: HOLD_MS, easing: "ease-in-out", fill: "backwards" } as const;

/** Starts each row where it stood before the game, and slides it to where it is. */
function slideRows(list: HTMLElement, table: readonly CupRow[]): void {
  const rows = [...list.children] as HTMLElement[];
  const before = tableBefore(table).map(({ id }) => id);
  for (const [index, { id }] of table.entries()) {
    const [row, from] = [rows[index], rows[before.indexOf(id)]] as [HTMLElement, HTMLElement];
    const offset = `translate(${from.offsetLeft - row.offsetLeft}px, ${from.offsetTop - row.offsetTop}px)`;
    row.animate({ transform: [offset, "none"] }, SLIDE);
  }
}

interface TableProps extends CupProps {
  /** Shows what the latest game changed. */
  moves?: boolean;
  /** Shows only this many of the best, and this screen's own players. */
  most?: number;
}

export function CupTable({ state, room, cup, moves = false, most = Infinity }: TableProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const [showsOld, setShowsOld] = useState(moves && !reducedMotion());
  useLayoutEffect(() => {
    if (!showsOld || !list.current) return undefined;
    slideRows(list.current, cup.table);
    const timer = setTimeout(() => setShowsOld(false), HOLD_MS);
    return () => clearTimeout(timer);
  }, []);

  const ownIds = state.ownIds.value;
  const figures = showsOld ? tableBefore(cup.table) : cup.table;
  const leaders = leadersOf({ ...cup, table: figures });
  const rows = cup.table.filter(({ id }, index) => index < most || ownIds.includes(id));
  const length = rows.length > ONE_COLUMN_ROWS ? "long" : rows.length > LARGE_ROWS ? "middling" : "brief";
  return (
    <ol
      ref={list}
      class={`cup-table ${moves ? length : ""}`}
      style={{ "--half": Math.ceil(rows.length / 2) }}
      aria-label={t("The cup’s table")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
      tabIndex={0}
    >
      {rows.map(({ id }) => {
        const row = figures.find((each) => each.id === id) as CupRow;
        const place = placeIn(figures, row);
        const player = room.players.find((each) => each.id === id);
        return (
          <li
            key={id}
            class={`${ownIds.includes(id) ? "own" : ""} ${player ? "" : "gone"}`}
            data-place={place}
          >
            <span class="rank">{place}</span>
            <Swatch of={row} />
            <bdi class="name" translate={false}>
              {shownName(row.name)} <NameLabel name={row.name} />
            </bdi>
            {player?.away && <small class="quiet">{t("away")}</small>}
            {leaders.includes(id) && <LeaderCrown />}
            <span class="gained">{moves && row.gained > 0 && `+${row.gained}`}</span>
            <b translate={false}>{row.points}</b>
          </li>
        );
      })}
    </ol>
  );
}
