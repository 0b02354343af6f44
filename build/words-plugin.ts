// Parses every message while the page is built, so that the page needs no parser, and gives each language a file.
import type { Plugin } from "vite";
import { PSEUDO_TAG } from "../client/words/t.ts";
import { messageId } from "../shared/words.ts";
import { catalogueFile, catalogueTags, faultOf, pseudoCatalogue, readCatalogue } from "./catalogues.ts";
import { CALL, findMessages, parseMessage, unquote } from "./messages.ts";

const INDEX = "virtual:languages";

const hasValues = (text: string): boolean => text.includes("{");

function indexModule(): string {
  const loaders = [...catalogueTags(), PSEUDO_TAG].map(
    (tag) => `"${tag}": async () => (await import("${INDEX}/${tag}")).default`,
  );
  return `export const LOADERS = { ${loaders} };`;
}

function languageModule(tag: string): string {
  const catalogue = tag === PSEUDO_TAG ? pseudoCatalogue(findMessages().keys()) : readCatalogue(tag);
  const entries = Object.entries(catalogue)
    .filter(([english, text]) => text && !faultOf(english, text))
    .map(([english, text]) => [messageId(english), hasValues(text) ? parseMessage(text) : text]);
  return `export default ${JSON.stringify({ tag, entries: Object.fromEntries(entries) })};`;
}

function compileMessages(code: string, file: string): string {
  return code.replace(CALL, (call, start, name, quoted) => {
    const text = unquote(quoted, file);
    return name !== "msg" && hasValues(text)
      ? start + JSON.stringify([messageId(text), parseMessage(text)])
      : call;
  });
}

const PARSER = "@formatjs/icu-messageformat-parser";

export const words: Plugin = {
  name: "words",
  enforce: "pre",
  config: () => ({
    resolve: { alias: [{ find: new RegExp(`^${PARSER}$`), replacement: `${PARSER}/no-parser.js` }] },
  }),
  resolveId: (id) => (id.startsWith(INDEX) ? `\0${id}` : undefined),
  load(id) {
    if (!id.startsWith(`\0${INDEX}`)) return undefined;
    const [, tag] = id.split("/");
    if (tag && tag !== PSEUDO_TAG) this.addWatchFile(catalogueFile(tag));
    return tag ? languageModule(tag) : indexModule();
  },
  transform: (code, id) => (/\.tsx?$/.test(id) ? compileMessages(code, id) : undefined),
};
