// Names, numbers and times, as they are written in a sentence.
import { shownName } from "../../words/names.ts";
import { languageTag, t } from "../../words/t.ts";

/** Wraps text in Unicode isolates, so that right-to-left text cannot rearrange the sentence around it. */
export const isolateAsIs = (text: string): string => `\u2068${text}\u2069`;

/** A name for use in a sentence. */
export const isolate = (name: string): string => isolateAsIs(shownName(name));

export const withFullStop = (sentence: string): string => t("{sentence}.", { sentence });

/** For the terminal and the admin page, which are in English only. */
export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const ordinal = (place: number): string =>
  t("{place, selectordinal, one {{place}st} two {{place}nd} few {{place}rd} other {{place}th}}", { place });

export function clockTime(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export const dateAndTime = (epochMs: number): string =>
  new Date(epochMs).toLocaleString(languageTag(), { dateStyle: "short", timeStyle: "short" });
