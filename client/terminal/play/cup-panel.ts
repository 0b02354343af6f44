// A cup between its games, as lines of text.
import { type CupInfo, leadersIn } from "../../../shared/features/cup/cup.ts";
import { WAITS } from "../../features/cup/waits.ts";

const LISTED_ROWS = 6;

const namesOf = ({ table }: CupInfo, ids: readonly string[]): string[] =>
  table.filter(({ id }) => ids.includes(id)).map(({ name }) => name);

/** The top of the table, and the player's own row wherever it is. */
function tableLines({ table }: CupInfo, ownId: string | null): string[] {
  return table.flatMap(({ id, place, name, points, gained }, index) =>
    index < LISTED_ROWS || id === ownId
      ? `${place}. ${name}: ${points}${gained > 0 ? ` (+${gained})` : ""}`
      : [],
  );
}

function nextLines(cup: CupInfo, ownId: string | null): string[] {
  const { options, paused, nextFinalists, waitingFor } = cup;
  const choices = options.map(
    ({ title, voters }, index) =>
      `${index + 1} ${title} (${voters.length})${voters.includes(ownId ?? "") ? " *" : ""}`,
  );
  return [
    ...(choices.length > 0 ? ["Press a number to vote:", ...choices] : []),
    ...(nextFinalists ? [`The final is next: ${namesOf(cup, nextFinalists).join(" against ")}`] : []),
    ...(cup.drewLots ? ["Players who were level drew lots for the final."] : []),
    ...(waitingFor ? [WAITS[waitingFor]] : []),
    ...(paused ? ["The host has paused the cup."] : []),
  ];
}

export function cupPanel(cup: CupInfo, ownId: string | null): string[] {
  const { stage, game, games, current, weight, table, finalists } = cup;
  if (stage === "ceremony") {
    const { length } = leadersIn(table);
    const heading = length > 1 ? `${length} players share the cup!` : `${table[0]?.name} wins the cup!`;
    return [heading, "", ...tableLines(cup, ownId)];
  }
  if (stage === "table")
    return [
      `After game ${game} of ${games}${cup.latest?.skipped ? ", which the host skipped" : ""}`,
      "",
      ...tableLines(cup, ownId),
      "",
      ...nextLines(cup, ownId),
    ];
  const names = namesOf(cup, finalists);
  const stakes =
    names.length > 0 ? names.join(" against ") : weight > 1 ? `Points count ${weight} times.` : "";
  return [
    `Game ${game} of ${games}: ${current.title}`,
    "",
    ...current.summary.split(/(?<=\.) /),
    stakes,
    ...nextLines(cup, ownId),
  ];
}
