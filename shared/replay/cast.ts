// Whose each name in a log is. A badge names only a slot, and two people may have had the same name.
import type { Look } from "../protocol/constants.ts";
import type { Entrant } from "../rules/state.ts";
import { type Entry, readLog, writeLog } from "./log.ts";

type BadgeEntry = Extract<Entry, { type: "badge" }>;

/**
 * Each badge with its snake, without playing the log. Snakes that join together take the free slots in turn, and
 * their badges follow at once. No other snake has one.
 */
function* badgesIn(entries: Iterable<Entry>): Generator<[Entrant | undefined, BadgeEntry]> {
  const seats = new Map<number, Entrant | undefined>();
  const joined: Entrant[] = [];
  let run: BadgeEntry[] = [];
  function* endRun(): ReturnType<typeof badgesIn> {
    const newSlots = new Set(run.map(({ slot }) => slot).filter((slot) => !seats.has(slot)));
    for (const slot of [...newSlots].sort((a, b) => a - b)) seats.set(slot, joined.shift());
    for (const entry of run) yield [seats.get(entry.slot), entry];
    run = [];
  }
  for (const entry of entries) {
    if (entry.type === "badge") run.push(entry);
    else if (run.length > 0) yield* endRun();
    if (entry.type === "join") joined.push(entry.entrant);
    if (entry.type === "leave") seats.delete(entry.slot);
  }
  yield* endRun();
}

/** A snake that had a seat, with the name, look and team that it had last. */
export interface LoggedSnake extends Look {
  id: string;
  name: string;
  team: number | null;
  hadStandIn: boolean;
}

export function snakesIn(log: Uint8Array): LoggedSnake[] {
  const snakes = new Map<string, LoggedSnake>();
  for (const [entrant, { badge }] of badgesIn(readLog(log))) {
    if (!entrant) continue;
    const [{ id, team }, { name, colour, pattern, standIn }] = [entrant, badge];
    snakes.set(id, { id, team, name, colour, pattern, hadStandIn: standIn || !!snakes.get(id)?.hadStandIn });
  }
  return [...snakes.values()];
}

/** The log with one snake's name or look replaced throughout. No hash covers those, so it plays as before. */
export function rebadgeSnake(
  log: Uint8Array,
  snakeId: string,
  change: Partial<BadgeEntry["badge"]>,
): Uint8Array {
  const entries = [...readLog(log)];
  for (const [entrant, { badge }] of badgesIn(entries))
    if (entrant?.id === snakeId) Object.assign(badge, change);
  return writeLog(entries);
}

export const renameSnake = (log: Uint8Array, snakeId: string, name: string): Uint8Array =>
  rebadgeSnake(log, snakeId, { name });
