// Whose each name in a log is. A badge names only a slot, and two people may have had the same name.
import { type Entry, readLog, writeLog } from "./log.ts";

type BadgeEntry = Extract<Entry, { type: "badge" }>;

/**
 * Each badge with its snake's id, without playing the log. Snakes that join together take the free slots in turn, and
 * their badges follow at once. No other snake has one.
 */
function* badgesIn(entries: Iterable<Entry>): Generator<[id: string | undefined, BadgeEntry]> {
  const ids = new Map<number, string | undefined>();
  const joined: string[] = [];
  let run: BadgeEntry[] = [];
  function* endRun(): ReturnType<typeof badgesIn> {
    const newSlots = new Set(run.map(({ slot }) => slot).filter((slot) => !ids.has(slot)));
    for (const slot of [...newSlots].sort((a, b) => a - b)) ids.set(slot, joined.shift());
    for (const entry of run) yield [ids.get(entry.slot), entry];
    run = [];
  }
  for (const entry of entries) {
    if (entry.type === "badge") run.push(entry);
    else if (run.length > 0) yield* endRun();
    if (entry.type === "join") joined.push(entry.entrant.id);
    if (entry.type === "leave") ids.delete(entry.slot);
  }
  yield* endRun();
}

/** The last name of each snake that had a seat, by its id. */
export function namesById(log: Uint8Array): Map<string, string> {
  const names = new Map<string, string>();
  for (const [id, { badge }] of badgesIn(readLog(log))) if (id) names.set(id, badge.name);
  return names;
}

/** The log with every name of one snake replaced. No hash covers a name, so it plays as before. */
export function renameSnake(log: Uint8Array, snakeId: string, name: string): Uint8Array {
  const entries = [...readLog(log)];
  for (const [id, { badge }] of badgesIn(entries)) if (id === snakeId) badge.name = name;
  return writeLog(entries);
}
