// Finding people's names in what is stored and sent.
import { ownerIn } from "../../shared/friendly-names.ts";
import { MAX_NAME_LETTERS } from "../../shared/protocol/constants.ts";
import { cleanText, skeleton } from "./text.ts";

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

/** The number that tells two alike apart. */
export const NAME_NUMBER = / \d{1,3}$/;

/** How the first letters of a name read, when it has space for this many. */
const stem = (name: string, letters: number): string => `${letters}:${skeleton(cleanText(name, letters))}`;

/** What is left of a name when a room cuts it to length: alone, and before a number of each size. */
export const stemsOf = (original: string): string[] =>
  [0, 2, 3, 4].map((numbered) => stem(original, MAX_NAME_LETTERS - numbered));

/** The stems that a name may have been made from: as it is, as their room's, or with a number. */
export function stemsIn(name: string): string[] {
  const owner = ownerIn(name);
  const number = NAME_NUMBER.exec(owner);
  const unnumbered = number ? [stem(owner.slice(0, number.index), MAX_NAME_LETTERS - number[0].length)] : [];
  return [stem(name, MAX_NAME_LETTERS), stem(owner, MAX_NAME_LETTERS), ...unnumbered];
}

/** Whether `name` is `original`, or was made from it. */
export function comesFrom(name: string, original: string): boolean {
  const stems = stemsOf(original);
  return stemsIn(name).some((each) => stems.includes(each));
}
