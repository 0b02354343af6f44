// Tables for spreadsheets, in which what people have typed stays text.
import { stringify } from "csv-stringify/sync";

const SEPARATORS = { comma: ",", semicolon: ";" };
export type Separator = keyof typeof SEPARATORS;

/** The owner's note of whose a generated name is. It is empty if there is none. */
export type LabelOf = (name: string) => string;

/** A spreadsheet reads dates and truth values in its own language, and the page is in these. */
const MONTHS = ["en", "de", "es", "fr", "pt"].flatMap((language) =>
  (["long", "short"] as const).flatMap((month) => {
    const { format } = new Intl.DateTimeFormat(language, { month, timeZone: "UTC" });
    return Array.from({ length: 12 }, (_, index) => format(Date.UTC(2000, index)).replace(".", ""));
  }),
);
const FIGURES = String.raw`[\p{Nd}\p{Sc}\s.,:/()%+\-年月日]*`;
/** Figures with at most a month, an exponent or a time of day among them. */
const NUMBER_OR_DATE = new RegExp(
  String.raw`^(?=.*\p{Nd})${FIGURES}(${MONTHS.join("|")}|mrz|(?<=\d\s?)(e|[ap]m?))?${FIGURES}$`,
  "iu",
);
const TRUTH_OR_ERROR = /^(#.*|true|false|wahr|falsch|vrai|faux|verdadero|verdadeiro|falso)$/i;
/** A spreadsheet that splits at another separator than the file's ignores the quotes, and starts a cell here. */
const BEFORE_INNER_FORMULA = /(?<=[,;\t])(?=[\s"]*[=+\-@＝＋－＠])/g;

/** The library deals with a formula at the start. */
export function asText(name: string): string {
  const isValue = NUMBER_OR_DATE.test(name) || TRUTH_OR_ERROR.test(name);
  return (isValue ? `'${name}` : name).replace(BEFORE_INNER_FORMULA, "'");
}

/** Adds a column after the places and names, if any row below the header has a label. */
export function withLabels(table: unknown[][], labels: readonly (string | undefined)[]): unknown[][] {
  const column = ["Label", ...labels.map((label = "") => asText(label))];
  return labels.some(Boolean) ? table.map((row, index) => row.toSpliced(2, 0, column[index])) : table;
}

/** The byte order mark tells Excel that it is UTF-8. */
export function writeCsv(rows: unknown[][], separator: Separator = "comma"): string {
  return stringify(rows, {
    bom: true,
    delimiter: SEPARATORS[separator],
    escape_formulas: true,
    quoted_string: true,
    record_delimiter: "windows",
  });
}
