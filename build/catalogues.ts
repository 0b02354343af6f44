// The translations: one JSON file for each language, from English to that language.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type MessageFormatElement, TYPE } from "@formatjs/icu-messageformat-parser";
import { printAST } from "@formatjs/icu-messageformat-parser/printer.js";
import { parseMessage, ROOT } from "./messages.ts";

/** An empty entry counts as missing. */
export type Catalogue = Record<string, string>;

const FOLDER = join(ROOT, "client/words/languages");

export const catalogueFile = (tag: string): string => join(FOLDER, `${tag}.json`);

export const catalogueTags = (): string[] =>
  readdirSync(FOLDER).flatMap((name) => name.match(/^(.+)\.json$/)?.[1] ?? []);

export const readCatalogue = (tag: string): Catalogue => JSON.parse(readFileSync(catalogueFile(tag), "utf8"));

/** The elements, and all those within them. */
const flatten = (elements: MessageFormatElement[]): MessageFormatElement[] =>
  elements.flatMap((element) =>
    "options" in element
      ? [element, ...Object.values(element.options).flatMap(({ value }) => flatten(value))]
      : element,
  );

const namesIn = (elements: MessageFormatElement[]): string[] =>
  elements.flatMap((each) => ("value" in each && each.type !== TYPE.literal ? each.value : []));

/** The values that appear in the text, by name or as a plural's `#`, rather than only choose its words. */
const shownIn = (elements: MessageFormatElement[]): string[] =>
  elements.flatMap((each) => {
    const isCounted = each.type === TYPE.plural && flatten([each]).some(({ type }) => type === TYPE.pound);
    return isCounted || each.type === TYPE.argument || each.type === TYPE.number ? each.value : [];
  });

/** What is wrong with a translation, if anything. It may leave out only a value that the English does not show. */
export function faultOf(english: string, translation: string): string | undefined {
  try {
    const [source, target] = [flatten(parseMessage(english)), flatten(parseMessage(translation))];
    const [known, shown] = [namesIn(source), shownIn(target)];
    const unknown = namesIn(target).find((name) => !known.includes(name));
    const lost = shownIn(source).find((name) => !shown.includes(name));
    return unknown ? `there is no value named ${unknown}` : lost && `it leaves out {${lost}}`;
  } catch (error) {
    return `it is not an ICU message (${(error as Error).message})`;
  }
}

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "áƀçđéƒĝĥíĵķłɱñóþɋŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶŁṀÑÓÞɊŔŠŢÚṼŴẊÝŽ";
const LONGER_BY = 0.4;

function lengthen(word: string): string {
  const longer = word.padEnd(Math.round(word.length * (1 + LONGER_BY)), word);
  return Array.from(longer, (letter) => ACCENTED[PLAIN.indexOf(letter)]).join("");
}

/** The pseudo-language: every word is 40% longer, and has no plain letter left. */
export function pseudoCatalogue(messages: Iterable<string>): Catalogue {
  const entries = Array.from(messages, (english) => {
    const elements = parseMessage(english);
    for (const each of flatten(elements))
      if (each.type === TYPE.literal) each.value = each.value.replace(/[a-z]+/gi, lengthen);
    return [english, printAST(elements)];
  });
  return Object.fromEntries(entries);
}
