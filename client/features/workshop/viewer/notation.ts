// Values as a program's language writes them.
import type { GameView } from "../../../../shared/features/workshop/position.ts";
import type { Language } from "../../../../shared/features/workshop/program.ts";
import { GAME_FIELDS, SNAKE_FIELDS } from "../wording/reference.ts";

/** A longer list is cut short. */
const MAX_ITEMS = 40;
const PYTHON_WORDS: Record<string, string> = { true: "True", false: "False", null: "None" };

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function write(value: unknown, language: Language): string {
  if (!Array.isArray(value)) {
    const text = JSON.stringify(value);
    return (language === "python" && PYTHON_WORDS[text]) || text;
  }
  const items = value.slice(0, MAX_ITEMS).map((item) => write(item, language));
  if (value.length > MAX_ITEMS) items.push("…");
  const isCell = value.length === 2 && typeof value[0] === "number";
  return isCell && language === "python" ? `(${items.join(", ")})` : `[${items.join(", ")}]`;
}

/** Each documented part of `game`: the expression that reads it, and its value. */
export function listGame(game: GameView, language: Language): [string, string][] {
  function list(path: string, value: unknown, fields?: object): [string, string][] {
    if (Array.isArray(value) && isRecord(value[0]))
      return value.flatMap((item, index) => list(`${path}[${index}]`, item));
    if (!isRecord(value)) return value === undefined ? [] : [[path, write(value, language)]];
    if (Object.is(value, game.you) && path !== "game.you") return [[path, "game.you"]];
    const names = Object.keys(fields ?? ("body" in value ? SNAKE_FIELDS : value));
    return names.flatMap((name) => list(`${path}.${name}`, value[name]));
  }
  return list("game", game, GAME_FIELDS);
}
