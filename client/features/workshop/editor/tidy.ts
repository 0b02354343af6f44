// Phones, word processors and web pages put characters into code that look right, but that neither language reads.
import type { Language } from "../../../../shared/features/workshop/program.ts";

export const INDENTS: Record<Language, string> = { python: "    ", javascript: "  " };

export const straightenQuotes = (text: string): string => text.replace(/[“”„]/g, '"').replace(/[‘’‚]/g, "'");

const QUOTED = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/.source;

/** Strings and comments, in which any character is welcome. */
const PROSE: Record<Language, string> = {
  python: `"""[^]*?"""|'''[^]*?'''|${QUOTED}|#.*`,
  javascript: `\`[^\`]*\`|${QUOTED}|//.*|/\\*[^]*?\\*/`,
};
const CURLY_STRING = /[“”„][^“”"\n]*[“”"]|[‘’‚][^‘’'\n]*[‘’']/.source;
const LOOKALIKE = /[\u00a0\u2000-\u202f\u2060\u2212\u3000\ufeff\uff01-\uff5e]/.source;

const plain = (character: string): string =>
  straightenQuotes(character.normalize("NFKC"))
    .replace(/[–—−]/, "-")
    .replace(/\p{Cf}/u, "");

/** Pasted code, with plain quotes, spaces and punctuation, and with spaces for the tabs that indent it. */
export function tidyPasted(text: string, language: Language): string {
  const parts = new RegExp(`(${PROSE[language]})|(${CURLY_STRING})|(^\\t+)|${LOOKALIKE}`, "gm");
  return text.replace(parts, (part, prose, curly, tabs) => {
    if (prose) return part;
    if (curly) return straightenQuotes(part.charAt(0)) + part.slice(1, -1) + straightenQuotes(part.slice(-1));
    return tabs ? INDENTS[language].repeat(part.length) : plain(part);
  });
}
