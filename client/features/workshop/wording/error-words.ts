// The commonest errors of both languages, each in a plain sentence.
import { HELPERS } from "../../../../shared/features/workshop/program.ts";
import { DIRECTIONS } from "../../../../shared/rules/geometry.ts";
import { t } from "../../../words/t.ts";

/** What each language calls the other's words. */
const SPELLINGS = new Map(
  Object.entries({ true: "True", false: "False", null: "None", True: "true", False: "false", None: "null" }),
);

function correctionOf(name: string): string | undefined {
  if (DIRECTIONS.some((direction) => direction === name)) return `"${name}"`;
  if (name === "head") return "game.you.body[0]";
  if ([...HELPERS, "you", "food", "snakes", "width", "height"].includes(name)) return `game.${name}`;
  return SPELLINGS.get(name);
}

function describeUnknown(name: string, meant = correctionOf(name)): string {
  if (name === "game") return describeParameter();
  return meant
    ? t("The name {name} is not known. Did you mean {meant}?", { name, meant })
    : t("The name {name} is not known here. Check its spelling, and give it a value before you use it.", {
        name,
      });
}

function describeMissing(name: string): string {
  const meant = correctionOf(name.toLowerCase());
  return meant
    ? describeUnknown(name, meant)
    : t("There is no {name} in that. Check its spelling, or look it up in the help.", { name });
}

const describeParameter = (): string =>
  t("The function must be given the game, like this: {example}", { example: "move(game)" });

/** The first pattern that fits the language's own message is used. Its first group that matched is a name. */
const SENTENCES: [RegExp, (name: string) => string][] = [
  [
    /expected an indented block|'return' outside function/,
    () =>
      t("This line must start further right, so that it is inside the line above that ends with a colon."),
  ],
  [
    /^(?:IndentationError|TabError)/,
    () =>
      t("This line starts with the wrong number of spaces. Line it up with the lines that it belongs with."),
  ],
  [/expected ':'/, () => t("A colon (:) is missing at the end of this line.")],
  [
    /^SyntaxError: expecting '\('/,
    () => t("Round brackets are missing, as in: {example}", { example: "if (x === 0) { … }" }),
  ],
  [
    /Maybe you meant '=='|invalid assignment left-hand side/,
    () => t("To compare two things, write == instead of =."),
  ],
  [/unterminated .*string|unexpected end of string/, () => t("A text has no closing quotation mark.")],
  [
    /never closed|unmatched '|does not match opening|expecting '[)\]}]'|unexpected token in expression: '[)\]}]?'|return not in a function/,
    () => t("The brackets do not pair up. Look for a missing or extra one, here or further up."),
  ],
  [
    /invalid (?:non-printable )?character|unexpected character/,
    () =>
      t("This line has a character that only looks right, such as a curly quotation mark. Type it again."),
  ],
  [
    /redefinition|redeclaration/,
    () => t("This name has been declared already. Leave out let or const, or pick another name."),
  ],
  [
    /^SyntaxError/,
    () =>
      t(
        "This line cannot be read. Look for a typing slip, or a missing bracket or comma, here or just above.",
      ),
  ],
  [
    /name '(.+?)' is not defined|local variable '(.+?)'|^ReferenceError: '?(.+?)'? is not (?:defined|initialized)/,
    describeUnknown,
  ],
  [/ move\(\) (?:takes|missing)/, describeParameter],
  [
    /^IndexError|iterable argument is empty|empty array/,
    () => t("The list has no item at that place. Places count from 0, and a list can be empty."),
  ],
  [
    /property .*of (?:undefined|null)|'NoneType' object|^TypeError: cannot convert to object/,
    () =>
      t("Something on this line has no value. Check its spelling, and whether a list is empty or too short."),
  ],
  [
    /'Record' (?:object )?has no (?:len\(\)|attribute '(?:length|len|size)')/,
    () => t("A snake’s length is that of its body: {example}", { example: "len(game.you.body)" }),
  ],
  [/has no attribute '(.+?)'|^KeyError: (.+)/, describeMissing],
  [
    /not callable|not a function/,
    () => t("Round brackets follow something that is not a function. Check its spelling."),
  ],
  [/'(?:method|function)' object/, () => t("A function needs round brackets after its name.")],
  [
    /'(.+?)' is read-only/,
    (name) =>
      t("To compare {name}, write === instead of =. To change it, declare it with let instead of const.", {
        name,
      }),
  ],
  [
    /can only concatenate|unsupported operand|not supported between|indices must be/,
    () => t("This line mixes different kinds of thing, such as a number with a text or a cell."),
  ],
  [/^ZeroDivisionError/, () => t("This line divides by zero.")],
  [/^RecursionError|stack overflow/, () => t("A function keeps calling itself, and never stops.")],
  [/^MemoryError|out of memory/, () => t("The program used up its memory. Does a list grow for ever?")],
  [
    /^ModuleNotFoundError/,
    () => t("That module is not here. Only those that come with Python can be imported."),
  ],
];

/** `message` is the language's own. */
export function describeError(message: string): string {
  for (const [pattern, describe] of SENTENCES) {
    const found = pattern.exec(message);
    if (found) return describe(found.slice(1).find(Boolean) ?? "");
  }
  return t("The program stopped with an error.");
}
