// Finds the English in the source: each string that is the first argument of `t`, `rich` or `msg`.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type MessageFormatElement, parse } from "@formatjs/icu-messageformat-parser";

export const ROOT = join(import.meta.dirname, "..");

/** Its groups are all before the string, the function's name, and the string with its quotes. */
export const CALL = /((?<![\w.])(t|rich|msg)\(\s*)("(?:[^"\\\n]|\\.)*")/g;

export const parseMessage = (text: string): MessageFormatElement[] => parse(text, { ignoreTag: true });

/** Each message, with the first file that has it. */
export function findMessages(): Map<string, string> {
  const files = ["client", "shared", "server"].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
      .filter((name) => /\.tsx?$/.test(name))
      .map((name) => join(folder, name))
      .sort(),
  );
  const messages = new Map<string, string>();
  for (const file of files) {
    for (const [, , , quoted] of readFileSync(join(ROOT, file), "utf8").matchAll(CALL)) {
      const text: string = JSON.parse(quoted as string);
      if (!messages.has(text)) messages.set(text, file);
    }
  }
  return messages;
}
