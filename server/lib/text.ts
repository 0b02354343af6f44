// Makes people's text readable and bounded. It does not escape anything: that is up to whatever shows the text.

/** Made on first use, because loading its rules would slow the start. */
let graphemes: Intl.Segmenter | null = null;

/** Controls, direction overrides, and letters that are drawn as nothing. Joiners have the next rule. */
const INVISIBLE = /(?!\p{Join_C}|\uFE0F)[\p{C}\p{Default_Ignorable_Code_Point}\u2800]/gu;
const STRAY_JOINERS = /(?<=^| )[\p{Join_C}\p{M}]+|\p{Join_C}+(?=$| )|(?<=\p{Join_C})\p{Join_C}+/gu;
const STACKED_MARKS = /(\p{M}{3})[\p{M}\p{Join_C}]+/gu;
/** The most UTF-16 units in one letter. The longest emoji have about this many. */
const MAX_UNITS_PER_LETTER = 16;

export function cleanText(text: string, maxLetters: number): string {
  const visible = text
    .slice(0, maxLetters * MAX_UNITS_PER_LETTER)
    .replace(/(?!\uFEFF)\s/g, " ")
    .replace(INVISIBLE, "")
    .normalize("NFC")
    .replace(STRAY_JOINERS, "")
    .replace(STACKED_MARKS, "$1")
    .replace(/ +/g, " ")
    .trim();
  graphemes ??= new Intl.Segmenter("en", { granularity: "grapheme" });
  return Array.from(graphemes.segment(visible), ({ segment }) => segment)
    .filter((letter) => letter.length <= MAX_UNITS_PER_LETTER)
    .slice(0, maxLetters)
    .join("")
    .trim();
}

/** What two names that read alike have in common. */
export function skeleton(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[‘’ʼ`]/g, "'")
    .replace(/[\p{Default_Ignorable_Code_Point} ]/gu, "");
}

export function readsAlike(a: string, b: string): boolean {
  return skeleton(a) === skeleton(b);
}

/** The name, or the name with a number, such that it reads like none of `taken`. */
export function distinctName(name: string, taken: readonly string[], maxLetters: number): string {
  const used = new Set(taken.map(skeleton));
  let candidate = name;
  for (let number = 2; used.has(skeleton(candidate)); number++) {
    const suffix = ` ${number}`;
    candidate = cleanText(name, maxLetters - suffix.length) + suffix;
  }
  return candidate;
}
