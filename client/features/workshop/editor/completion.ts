// Offers the fields and helpers of `game` as they are typed.
import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  snippetCompletion,
} from "@codemirror/autocomplete";
import { t } from "../../../words/t.ts";
import { GAME_FIELDS, HELPER_ENTRIES, SNAKE_FIELDS } from "../wording/reference.ts";

const fieldsOf = (fields: Record<string, string>): Completion[] =>
  Object.entries(fields).map(([label, about]) => ({ label, info: t(about) }));

const helpers = (): Completion[] =>
  Object.entries(HELPER_ENTRIES).map(([label, { parameters, about }]) =>
    snippetCompletion(`${label}(#{})`, { label, detail: `(${parameters})`, info: t(about), boost: 1 }),
  );

export function completeGame(context: CompletionContext): CompletionResult | null {
  const typed = context.matchBefore(/\b(game|you|snake|snakes\[\w+\])\.\w*/);
  if (!typed) return null;
  const options = typed.text.startsWith("game")
    ? [...helpers(), ...fieldsOf(GAME_FIELDS)]
    : fieldsOf(SNAKE_FIELDS);
  const name = typed.text.slice(typed.text.indexOf(".") + 1);
  // Once a name is whole, Enter must start a new line.
  if (options.some(({ label }) => label === name)) return null;
  return { from: context.pos - name.length, options };
}
