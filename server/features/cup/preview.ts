// What a chat shows for a link to a cup.
import { type CupRecord, leadersIn } from "../../../shared/features/cup/cup.ts";
import { longDate, type Preview } from "../../http/previews.ts";
import type { RoomState } from "../../rooms/saved.ts";

/** More champions than this are counted, and not named. */
const MAX_NAMED = 3;

function headlineOf({ table, champion }: CupRecord): string {
  const names = leadersIn(table).map(({ name }) => name);
  if (names.length > MAX_NAMED) return `${names.length} players shared the cup`;
  if (names.length > 1) return `${new Intl.ListFormat("en-GB").format(names)} shared the cup`;
  return `${table.find(({ id }) => id === champion)?.name} won the cup`;
}

export const previewOfCup = (cup: CupRecord): Preview => ({
  title: `${headlineOf(cup)} · ${cup.name}`,
  description: `The table, awards and replays of a Snakepit cup, played on ${longDate(cup.endedAt)} (UTC).`,
  picture: "cup",
});

export const previewOfCupRoom = ({ cup }: RoomState): Partial<Preview> | undefined =>
  cup && cup.stage !== "ceremony"
    ? { description: "A Snakepit cup is under way. Open the link and press Play.", picture: "cup" }
    : undefined;
