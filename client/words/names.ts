// People's names as the page shows them. They are sent, stored and compared in English.
import { HIDDEN_NAME, isFriendlyName, REPLACEMENT_NAME } from "../../shared/friendly-names.ts";
import { t } from "./t.ts";

/** A name that the game made up is in the reader's language, and keeps a namesake's number. A typed one stays as it is. */
export function shownName(name: string): string {
  const stem = name.replace(/ \d+$/, "");
  const number = name.slice(stem.length);
  if (stem === HIDDEN_NAME || stem === REPLACEMENT_NAME) return t(stem) + number;
  if (!isFriendlyName(stem)) return name;
  const [adjective = "", snake = ""] = stem.split(" ").map((word) => t(word));
  return t("{adjective} {snake}", { adjective, snake }) + number;
}

/** With its English beside it, by which a teacher and a pupil who read different languages know the same person. */
export function nameInBoth(name: string): string {
  const shown = shownName(name);
  return shown === name ? name : `${shown} (${name})`;
}
