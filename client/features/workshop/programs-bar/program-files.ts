// A program as a file.
import { checkSourceLength } from "../../../../shared/features/workshop/kept.ts";
import { LANGUAGES, type Language, MAX_SOURCE_LENGTH } from "../../../../shared/features/workshop/program.ts";
import { readText } from "../../../platform/read-text.ts";
import { t } from "../../../words/t.ts";
import { tidyPasted } from "../editor/tidy.ts";
import type { NamedProgram } from "../programs/library.ts";

/** The longest program fits, at four bytes for a line's end in UTF-16. */
const MAX_FILE_BYTES = 4 * MAX_SOURCE_LENGTH + 2;

const FORMATS: Record<Language, { extension: string; type: string; named: RegExp; defines: RegExp }> = {
  python: { extension: "py", type: "text/x-python", named: /^pyw?$/i, defines: /^def\s+move\b/m },
  javascript: {
    extension: "js",
    type: "text/javascript",
    named: /^[cm]?js$/i,
    defines: /^(function|const|let|var)\s+move\b/m,
  },
};

/** Notepad adds ".txt" to any name, and a second download gets a number. */
const FILE_NAME = /^(.*?)(?: ?\(\d+\))?(?:\.(\w+?))?(?: ?\(\d+\))?(?:\.txt)?$/is;
const DOCUMENT_NAME = /\.(docx?|odt|rtf|pages|pdf)$/i;
/** How rich text, a PDF and a Word or OpenDocument file begin. */
const DOCUMENT_START = /^(\{\\rtf|%PDF|PK.*(\[Content_Types\]|word\/|mimetype))/s;
const CONTROL = /(?![\t\n\r\f])(?=\p{ASCII})\p{Cc}/u;

/** `text` may be only the start of a file that is too large. Throws an error that says what is wrong with it. */
export function programFrom(fileName: string, text: string): NamedProgram {
  if (DOCUMENT_NAME.test(fileName) || DOCUMENT_START.test(text))
    throw new Error(t("That is a document, not a program. Copy its code, and paste it into the editor."));
  if (CONTROL.test(text))
    throw new Error(t("That is not a text file. Save the program as plain text, in UTF-8."));
  if (text.trim() === "") throw new Error(t("That file is empty."));

  const [, stem = "", extension = ""] = FILE_NAME.exec(fileName) ?? [];
  const isPlain = /^(txt)?$/i.test(extension);
  const language = LANGUAGES.find((each) =>
    isPlain ? FORMATS[each].defines.test(text) : FORMATS[each].named.test(extension),
  );
  if (!language) throw new Error(t("A program’s file must end in .py for Python, or .js for JavaScript."));

  const lines = text.replace(/\r\n?/g, "\n");
  checkSourceLength(lines);
  const garbled = lines.split("\n").findIndex((line) => line.includes("\uFFFD"));
  if (garbled >= 0)
    throw new Error(
      t("Line {line} has a letter that cannot be read. Save the file in UTF-8.", { line: garbled + 1 }),
    );
  return { name: stem.replaceAll("_", " "), language, source: tidyPasted(lines, language) };
}

export async function readProgram(file: File): Promise<NamedProgram> {
  // The start of a file that is too large tells best what it is.
  const text = await readText(file.slice(0, MAX_FILE_BYTES + 4)).catch(() => {
    throw new Error(t("That file could not be read."));
  });
  return programFrom(file.name, text);
}

/** Its name suits any system, and Python can import it. */
export function fileOf({ name, language, source }: NamedProgram): File {
  const { extension, type } = FORMATS[language];
  const stem = name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("_") ?? "snake";
  return new File([source], `${stem}.${extension}`, { type });
}
