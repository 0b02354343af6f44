// A cup in `snakepit play`.
import { type CupInfo, leadersIn, WAITS } from "../../../shared/features/cup/cup.ts";
import type { Session } from "../../session/session.ts";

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

function cupPanel(cup: CupInfo, ownId: string | null): string[] {
  const { stage: step, game, games, current, weight, table, finalists } = cup;
  if (step === "ceremony") {
    const { length } = leadersIn(table);
    const heading = length > 1 ? `${length} players share the cup!` : `${table[0]?.name} wins the cup!`;
    return [heading, "", ...tableLines(cup, ownId)];
  }
  if (step === "table")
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
    `Game ${game} of ${games}: ${current.shelved?.name ?? current.title}`,
    "",
    ...current.summary.split(/(?<=\.) /),
    stakes,
    ...nextLines(cup, ownId),
  ];
}

export const cupInTerminal = {
  panel: ({ room, playerId }: Session): string[] | null =>
    room?.cup && room.cup.stage !== "playing" ? cupPanel(room.cup, playerId) : null,
  sittingOut: ({ room }: Session): string | null =>
    room?.cup?.finalists.length ? "The final. Cheer with 1 to 6." : null,
  figure: ({ room }: Session): string | null =>
    room?.cup ? `Game ${room.cup.game}/${room.cup.games}` : null,
  startsMatches: ({ room }: Session): boolean => !!room?.cup && room.cup.stage !== "ceremony",
  takeKey(session: Session, name: string): boolean {
    const option = Number(name) - 1;
    if (!session.room?.cup?.options[option]) return false;
    session.send({ type: "vote", option });
    return true;
  },
};
