// The round robin's table.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import {
  POINTS,
  type Standing,
  tableOf,
} from "../../../../shared/features/workshop/tournament/round-robin.ts";
import { t } from "../../../words/t.ts";
import { EntryDialog } from "./entry-dialog.tsx";
import { EntryName, entryOf, type TournamentProps } from "./parts.tsx";
import "./table.css";

/** A longer table is cut in two, which stand side by side on a big screen. */
const MAX_WHOLE_ROWS = 12;

interface RowsProps extends Pick<TournamentProps, "tournament"> {
  rows: Standing[];
  onOpen(entry: number): void;
}

function Rows({ tournament, rows, onOpen }: RowsProps): JSX.Element {
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">#</th>
          <th scope="col">{t("Name")}</th>
          {[t("Won"), t("Drawn"), t("Lost"), t("Forfeited"), t("Points")].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const entry = entryOf(tournament, row.entry);
          return (
            <tr
              key={row.entry}
              data-place={row.points > 0 ? row.place : 0}
              class={entry.isYours ? "own" : ""}
            >
              <td>
                <span class="rank">{row.place}</span>
              </td>
              <th scope="row" class={entry.isRemoved ? "removed" : ""}>
                {tournament.isTeacher ? (
                  <button type="button" onClick={() => onOpen(entry.id)}>
                    <EntryName entry={entry} />
                  </button>
                ) : (
                  <EntryName entry={entry} />
                )}
              </th>
              <td>{row.won}</td>
              <td>{row.drawn}</td>
              <td>{row.lost}</td>
              <td class={row.forfeits > 0 ? "problem" : "quiet"}>{row.forfeits || "–"}</td>
              <td>
                <b>{row.points}</b>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function Table({
  heading,
  ...props
}: TournamentProps & { heading?: string | undefined }): JSX.Element {
  const { tournament } = props;
  const [openId, setOpenId] = useState<number | null>(null);
  const rows = useMemo(() => tableOf(tournament), [tournament]);
  const half = Math.ceil(rows.length / 2);
  const parts = rows.length > MAX_WHOLE_ROWS ? [rows.slice(0, half), rows.slice(half)] : [rows];
  return (
    <section class="card stack tight" aria-label={t("The table")}>
      {heading && <h2>{heading}</h2>}
      <div class={`tournament-table ${parts.length > 1 ? "many" : ""}`}>
        {parts.map((part, index) => (
          <Rows key={index} tournament={tournament} rows={part} onOpen={setOpenId} />
        ))}
      </div>
      <p class="quiet small">
        {t("Everyone plays everyone twice. A win gives {won} points, and a draw {drawn}.", POINTS)}
      </p>
      {openId !== null && (
        <EntryDialog {...props} entry={entryOf(tournament, openId)} onClose={() => setOpenId(null)} />
      )}
    </section>
  );
}
