// A room's list of champions, which outlasts its cups.
import { type Champion, type CupRow, leadersIn } from "../../../shared/features/cup/cup.ts";
import type { RoomInfo } from "../../../shared/protocol/server-messages.ts";
import type { OpenRoom } from "../../rooms/interfaces.ts";
import { CUP_LIMITS } from "./cup.ts";

/** The latest champions, as many as a room keeps. Those who shared a cup stay or go together. */
function latestOf(champions: Champion[]): Champion[] {
  const firstToGo = champions
    .slice(CUP_LIMITS.championsPerRoom)
    .find(({ cupId }) => cupId !== champions[0]?.cupId);
  return firstToGo
    ? champions.slice(
        0,
        champions.findIndex(({ cupId }) => cupId === firstToGo.cupId),
      )
    : champions;
}

export function addChampions({ featureInfo }: OpenRoom, table: CupRow[], cupId: string, at: number): void {
  const winners = leadersIn(table).map(({ id, name, colour, pattern }) => ({
    id,
    name,
    colour,
    pattern,
    cupId,
    at,
  }));
  featureInfo.champions = latestOf([...winners, ...featureInfo.champions]);
}

/** Gives the cups of `id` to `lead`, or drops them if that is `null`. */
export function replaceChampion({ featureInfo, history }: OpenRoom, id: string, lead: string | null): void {
  const { champions } = featureInfo;
  if (!champions.some((champion) => champion.id === id)) return;
  const name = history.describe().standings.find((row) => row.id === lead)?.name;
  featureInfo.champions = champions.flatMap((champion) => {
    if (champion.id !== id) return champion;
    const isTwice = champions.some((other) => other.id === lead && other.cupId === champion.cupId);
    return lead === null || isTwice ? [] : { ...champion, id: lead, name: name ?? champion.name };
  });
}

/** Older releases knew a champion by name alone. */
export function identifyChampions({ featureInfo }: OpenRoom, standings: RoomInfo["standings"]): void {
  for (const champion of featureInfo.champions) {
    const [row, namesake] = standings.filter(({ name }) => name === champion.name);
    if (row && !namesake) champion.id ??= row.id;
  }
}
