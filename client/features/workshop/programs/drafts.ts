// Unsent changes, in the browser's storage. Each writer has keys of its own, so no tab overwrites another's.
import { changeSchema } from "../../../../shared/features/workshop/kept-schema.ts";
import type { Draft, Drafts } from "./synced-items.ts";

const PREFIX = "snakepit.workshop.draft.";

/** How long a draft waits for a player who has left this browser. */
export const DRAFT_MS = 30 * 24 * 60 * 60_000;

const keyOf = ({ change }: Draft): string => `${PREFIX}${change.history.at(-1)?.[0]}.${change.id}`;

/** Storage may be blocked, full or edited by hand. */
function attempt<T>(work: () => T, otherwise: T): T {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

/** `storage` is a function because even reaching a blocked one throws. */
export function storedDrafts(storage: () => Storage, now: () => number): Drafts {
  const keys = (): string[] =>
    Array.from({ length: storage().length }, (_, index) => storage().key(index) ?? "");
  function readOne(key: string): Draft[] {
    const { player, change, at } = JSON.parse(storage().getItem(key) as string);
    return [{ player, change: changeSchema.parse(change), isOld: now() - at > DRAFT_MS }];
  }
  return {
    read: () =>
      attempt(keys, []).flatMap((key) => (key.startsWith(PREFIX) ? attempt(() => readOne(key), []) : [])),
    write: (draft) =>
      attempt(() => {
        const { player, change } = draft;
        storage().setItem(keyOf(draft), JSON.stringify({ player, change, at: now() }));
        return true;
      }, false),
    remove: (draft) => attempt(() => storage().removeItem(keyOf(draft)), undefined),
  };
}
