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
const MORE_PATTERNS = [
  ...`|anal| analsex |anus| hitler |nazi| |nazis| siegheil whitepower |spic| |spics| wetback |coon| |gook| |paki|
  shithead raghead towelhead |beaner| |pedo| pedophile paedo`.split(/\s+/),
  "sieg heil",
  "white power",
];
/** Parts of ordinary names that have an offensive word in them. */
const INNOCENT =
  `arshit kshit nishit shital shitij fu fuka fuku assm assaf bich cumal cumh cumming dickinson dickson
  riddick fagan fagund pornch pornth iporn aporn wankh wankel whitler`.split(/\s+/);
/** Ordinary names that pass only as whole words, since other words that begin like them do offend. */
const ORDINARY =
  `ashit ishit rishit sushit shitanshu shitara shithil shittu fuki fukiko fuko asse asshur cuma cummins dickie
  dicky semenov semenova semenya penistone kikelomo rapee rapeepan porntip pornpan somporn slutsky pissarro boobalan
  chinkara fagner fagerberg twatchai turdi turdiev`.split(/\s+/);
const ORDINARY_NAMES = new RegExp(`\\b(${ORDINARY.join("|")})\\b`, "gi");
/** These are found however they are broken up, as in "ba d". Other words would be found across two names. */
const GRAVEST = ["fuck", "shit", "cunt", "nigger", "nigga", "faggot", "hitler"];
const BROKEN_UP = new RegExp(
  `(?<![\\p{L}\\d'’])(${GRAVEST.map((word) => [...word].join("[^\\p{L}\\d'’]{0,3}")).join("|")})s?(?![\\p{L}\\d])`,
  "giu",
);
/** The library reads a repeated letter as one, and so cannot be taught this. In small letters it is Brazilian laughter. */
const KLAN = /(?<!K)K{3,4}(?!K)/;
/** Three or more single letters or digits in a row, as in "b a d" or "b.4.d". */
const SPELLED_OUT = /(?<![\p{L}\d'’])[\p{L}\d](?:[^\p{L}\d'’]+[\p{L}\d](?![\p{L}\d])){2,}/gu;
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

const closeUp = (letters: string): string => letters.replace(/[^\p{L}\d]/gu, "");

function offends(text: string): boolean {
  // The innocent words are listed without accents.
  const plain = text
    .normalize("NFKD")
    .replace(/[\p{M}\p{Join_C}]/gu, "")
    .replace(ORDINARY_NAMES, "")
    .replace(BROKEN_UP, closeUp)
    .replace(SPELLED_OUT, closeUp);
  matcher ??= createMatcher();
  return KLAN.test(plain) || matcher.hasMatch(plain);
}

export const isOffensiveName = (name: string): boolean => offends(name) || offends(name.toUpperCase());

/** The line with stars for each offensive word. */
export function starred(line: string): string {
  if (!offends(line)) return line;
  const star = (part: string): string => (offends(part) ? STARS : part);
  const rest = line.replace(SPELLED_OUT, star).replace(/\S+/g, star).replace(BROKEN_UP, star);
  // What is left may offend only as a phrase.
  return star(rest);
}
