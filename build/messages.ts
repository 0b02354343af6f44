// Finds the English in the source: each string that is the first argument of `t`, `rich` or `msg`.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type MessageFormatElement, parse } from "@formatjs/icu-messageformat-parser";

export const ROOT = join(import.meta.dirname, "..");

/** Its groups are all before the string, the function's name, and the string with its quotes. */
export const CALL = /((?<![\w.])(t|rich|msg)\(\s*)("(?:[^"\\\n]|\\.)*"|'[^'\\\n]*'|['`])/g;

export function unquote(quoted: string, file: string): string {
  if (quoted.length < 2) throw new Error(`${file} has a message that is not one plain string.`);
  return quoted.startsWith("'") ? quoted.slice(1, -1) : JSON.parse(quoted);
}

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
    for (const [, , , quoted = ""] of readFileSync(join(ROOT, file), "utf8").matchAll(CALL)) {
      const text = unquote(quoted, file);
      if (!messages.has(text)) messages.set(text, file);
    }
  }
  return messages;
}
