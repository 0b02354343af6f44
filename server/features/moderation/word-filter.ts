// Finds offensive English in a name or a line of chat.
import {
  DataSet,
  englishDataset,
  englishRecommendedTransformers,
  parseRawPattern,
  RegExpMatcher,
} from "obscenity";

/** The library finds these inside other words too, as in Annalena and Anushka. */
const WHOLE_WORDS_ONLY = ["anal", "anus"];
/** In the library's syntax, where a bar is the edge of a word. */
const MORE_PATTERNS = ["|anal|", "analsex", "|anus|", "hitler", "|nazi|", "|nazis|", "siegheil", "sieg heil"];
/** Parts of ordinary names that have an offensive word in them. */
const INNOCENT =
  `arshit kshit nishit shital shitij fu fuka fuku assm assaf bich cumal cumh cumming dickinson dickson
  riddick fagan fagund pornch pornth iporn aporn wankh wankel whitler`.split(/\s+/);
/** The library reads a repeated letter as one, and so cannot be taught this. In small letters it is Brazilian laughter. */
const KLAN = /(?<!K)KKK(?!K)/;
/** Three or more single letters in a row, as in "b a d" or "b.a.d". */
const SPELLED_OUT = /(?<![\p{L}\d'’])\p{L}(?:[ ._*-]+\p{L}(?![\p{L}\d])){2,}/gu;
const STARS = "***";

/** Made on first use, because compiling its patterns would slow the start. */
let matcher: RegExpMatcher | null = null;

function createMatcher(): RegExpMatcher {
  const words = new DataSet<{ originalWord: string }>()
    .addAll(englishDataset)
    .removePhrasesIf(({ metadata }) => WHOLE_WORDS_ONLY.includes(metadata?.originalWord ?? ""));
  for (const pattern of MORE_PATTERNS)
    words.addPhrase((phrase) => phrase.addPattern(parseRawPattern(pattern)));
  const { blacklistedTerms, whitelistedTerms = [] } = words.build();
  return new RegExpMatcher({
    blacklistedTerms,
    whitelistedTerms: [...whitelistedTerms, ...INNOCENT],
    ...englishRecommendedTransformers,
  });
}

function offends(text: string): boolean {
  // The innocent words are listed without accents.
  const plain = text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Join_C}]/gu, "")
    .replace(SPELLED_OUT, (letters) => letters.replace(/\P{L}/gu, ""));
  matcher ??= createMatcher();
  return KLAN.test(plain) || matcher.hasMatch(plain);
}

export const isOffensiveName = (name: string): boolean => offends(name) || offends(name.toUpperCase());

/** The line with stars for each offensive word. */
export function starred(line: string): string {
  if (!offends(line)) return line;
  const star = (part: string): string => (offends(part) ? STARS : part);
  const rest = line.replace(SPELLED_OUT, star).replace(/\S+/g, star);
  // What is left may offend only as a phrase.
  return star(rest);
}
