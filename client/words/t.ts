// Puts English into the player's language. In a terminal, and in tests, it stays English.
import type { MessageFormatElement } from "@formatjs/icu-messageformat-parser";
import { IntlMessageFormat } from "intl-messageformat";
import { fieldNote, type Params, type RefusalBody } from "../../shared/refusal.ts";
import { messageId } from "../../shared/words.ts";

/** Plain text, or an ICU message that the build has parsed. */
type Entry = string | MessageFormatElement[];

export interface Language {
  tag: string;
  /** The browser's own form of it, such as `en-GB`, if it has one. */
  regionalTag?: string;
  /** By `messageId`. */
  entries: Record<string, Entry>;
}

/** The page has no parser, so its build puts one of these in the place of each message that has a `{`. */
type Parsed = [id: string, english: MessageFormatElement[]];

export const ENGLISH: Language = { tag: "en", entries: {} };

let current: { readonly value: Language } = { value: ENGLISH };
let typeset: ((text: string) => string) | undefined;

/** Given a signal, whatever shows words follows it. Each finished text then passes through `finish`. */
export function speak(language: { readonly value: Language }, finish?: (text: string) => string): void {
  current = language;
  typeset = finish;
}

/** For `Intl` and `toLocaleString`. */
export const languageTag = (): string => current.value.regionalTag ?? current.value.tag;

/** One for each language and message that has been shown. A `Parsed` is a new array at each call, so it is no key. */
const formats = new Map<string, IntlMessageFormat>();

type Values<Part> = Record<string, Part | string | number>;

function translate<Part>(message: string, values?: Values<Part>): Part | string | (Part | string)[] {
  const { tag, entries } = current.value;
  const [id, english] = typeof message === "string" ? [messageId(message), message] : (message as Parsed);
  const entry = entries[id];
  if (typeof entry === "string") return entry;
  if (!entry && !values) return message;
  const locale = entry ? tag : ENGLISH.tag;
  const format =
    formats.get(locale + id) ?? new IntlMessageFormat(entry ?? english, locale, {}, { ignoreTag: true });
  formats.set(locale + id, format);
  return format.format(values) as Part | string | (Part | string)[];
}

/** As `t`, but a value may also be an element, and then the result is a list of text and elements. */
export function rich<Part>(message: string, values?: Values<Part>): Part | string {
  const finish = (part: Part | string): Part | string =>
    typeset && typeof part === "string" ? typeset(part) : part;
  const result = translate(message, values);
  return Array.isArray(result) ? (result.map(finish) as Part) : finish(result);
}

/** The message in the player's language. One with `values` must be written out in the call, where the build finds it. */
export const t: (message: string, values?: Params) => string = rich<string>;

/** Why something failed: a `Refusal` from here or from the server, or an error that is in the player's words already. */
export function tError({ message, template, params }: Omit<RefusalBody, "code">): string {
  if (!template) return t(message);
  if (!current.value.entries[messageId(template)]) return message.replace(fieldNote(params), "");
  return t(template, params?.label ? { ...params, label: t(String(params.label)) } : params);
}

/** Such as "Ann, Bob and Cy". */
export const listOf = (items: readonly string[], type: Intl.ListFormatType = "conjunction"): string =>
  new Intl.ListFormat(current.value.tag === ENGLISH.tag ? "en-GB" : current.value.tag, { type }).format(
    items,
  );

/** Such as "Arena: Ann wins". Languages differ in their colon, and in the space around it. */
export const labelled = (label: string, text: string): string => t("{label}: {text}", { label, text });

/** English with longer, accented words, which shows up text that is clipped or not translated. */
export const PSEUDO_TAG = "en-XA";

/** Such as "zh Hans" for "zh-CN". Two tags with the same one can read each other's text. */
function writingOf(tag: string): string | undefined {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language} ${script}`;
  } catch {
    return undefined;
  }
}

/**
 * The best of the `offered` tags for the first of the `wanted` ones that has any. Browsers add a bare `zh` after `zh-TW`
 * by themselves, so a bare tag means the same as a fuller one before it.
 */
export function pickLanguage(wanted: readonly string[], offered: readonly string[]): string | undefined {
  return wanted
    .map((tag, at) => wanted.slice(0, at).find((earlier) => earlier.startsWith(`${tag}-`)) ?? tag)
    .map((tag) => (offered.includes(tag) ? tag : offered.find((each) => writingOf(each) === writingOf(tag))))
    .find(Boolean);
}
