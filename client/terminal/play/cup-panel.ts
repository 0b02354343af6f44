// A cup between its games, as lines of text.
import type { CupInfo } from "../../../shared/protocol/cup.ts";

const LISTED_ROWS = 6;

/** The top of the table, and the player's own row wherever it is. */
function tableLines({ table }: CupInfo, ownId: string | null): string[] {
  return table.flatMap(({ id, name, points, gained }, index) =>
    index < LISTED_ROWS || id === ownId
      ? `${index + 1}. ${name}: ${points}${gained > 0 ? ` (+${gained})` : ""}`
      : [],
  );
}

function nextLines({ options, paused }: CupInfo, ownId: string | null): string[] {
  const choices = options.map(
    ({ title, voters }, index) =>
      `${index + 1} ${title} (${voters.length})${voters.includes(ownId ?? "") ? " *" : ""}`,
  );
  return [
    ...(choices.length > 0 ? ["Press a number to vote:", ...choices] : []),
    ...(paused ? ["The host has paused the cup."] : []),
  ];
}

export function cupPanel(cup: CupInfo, ownId: string | null): string[] {
  const { stage, game, games, current, weight, table, finalists } = cup;
  if (stage === "ceremony") return [`${table[0]?.name} wins the cup!`, "", ...tableLines(cup, ownId)];
  if (stage === "table")
    return [`After game ${game} of ${games}`, "", ...tableLines(cup, ownId), "", ...nextLines(cup, ownId)];
  const names = table.filter(({ id }) => finalists.includes(id)).map(({ name }) => name);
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
