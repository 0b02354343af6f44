// A page of one sentence, for tests of translation. `show` draws it from a list of words, of which `null` is a gap,
// one that starts with "*" is in bold, and "#" is the signal `count`.
import { signal } from "@preact/signals";
import { h, render } from "preact";
import { surviveTranslation } from "../../client/compatibility/translation.ts";

const count = signal(0);
const draw = (word: string | null) =>
  word === "#" ? count : word?.startsWith("*") ? h("b", { key: word }, word) : word;
const show = (words: (string | null)[]): void => render(h("p", null, ...words.map(draw)), document.body);

surviveTranslation(document.body);
Object.assign(globalThis, { show, count });
