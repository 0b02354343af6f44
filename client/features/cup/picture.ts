// A cup's table as a picture to share.

import { type CupRecord, type CupRow, leadersIn } from "../../../shared/features/cup/cup.ts";
import { drawPoster, type PosterRow } from "../../board/poster.ts";
import { isolate, isolateAsIs } from "../../room/wording/format.ts";
import { labelled } from "../../words/t.ts";
import { describeSharedCup } from "./outcome.ts";
import { describeCupAward } from "./words.ts";

function rowOf(row: CupRow): PosterRow {
  const award = row.award && describeCupAward(row.award);
  return {
    place: row.place,
    look: row,
    name: isolate(row.name),
    note: award ? `${award.emoji} ${labelled(award.title, award.detail)}` : undefined,
    figure: String(row.points),
  };
}

export function drawCup({ name, table }: CupRecord, date: string): HTMLCanvasElement {
  const champions = leadersIn(table);
  return drawPoster({
    heading: `🏆 ${champions.length > 1 ? describeSharedCup(champions) : isolate(champions[0]?.name ?? "")}`,
    subheading: `${isolateAsIs(name)} · ${date}`,
    rows: table.map(rowOf),
  });
}
