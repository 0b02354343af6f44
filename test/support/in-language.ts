import { pseudoCatalogue, readCatalogue } from "../../build/catalogues.ts";
import { PSEUDO_TAG } from "../../client/words/t.ts";

/** A message without values, as the page shows it in a language. */
export const inLanguage = (tag, english) =>
  tag === "en"
    ? english
    : (tag === PSEUDO_TAG ? pseudoCatalogue([english]) : readCatalogue(tag))[english] || english;
