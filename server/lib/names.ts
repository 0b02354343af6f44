// Finding people's names in what is stored and sent.
import { ownerIn } from "../../shared/friendly-names.ts";
import { MAX_NAME_LETTERS } from "../../shared/protocol/constants.ts";
import { cleanText, readsAlike } from "./text.ts";

/** A copy of plain data in which every `name` has been through `rename`. The chosen computer snakes keep theirs. */
export function withNames<T>(data: T, rename: (name: string) => string): T {
  if (Array.isArray(data)) return data.map((item) => withNames(item, rename)) as T;
  if (typeof data !== "object" || data === null) return data;
  const fields = Object.entries(data).map(([key, value]) => {
    if (key === "name" && typeof value === "string") return [key, rename(value)];
    return [key, key === "characters" ? value : withNames(value, rename)];
  });
  return Object.fromEntries(fields);
}

/** Whether `name` is `original`, or was made from it: with the number that tells two alike apart, or as their room's. */
export function comesFrom(name: string, original: string): boolean {
  const owner = ownerIn(name);
  const suffix = / \d+$/.exec(owner)?.[0] ?? "";
  const numbered = cleanText(original, MAX_NAME_LETTERS - suffix.length) + suffix;
  return [name, owner].some((form) => readsAlike(form, original)) || readsAlike(owner, numbered);
}
