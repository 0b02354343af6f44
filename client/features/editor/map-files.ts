import { MAP_TOO_LARGE, MAX_MAP_CHARACTERS } from "../../../shared/rules/map-text.ts";
import { readText } from "../../platform/read-text.ts";
import { saveFile } from "../../ui/save-file.tsx";
import { t } from "../../words/t.ts";
import { importMap, type OpenedMap } from "./import-map.ts";

/** The largest map fits this even in UTF-16, which takes two bytes a character. */
const MAX_FILE_BYTES = 2 * MAX_MAP_CHARACTERS;

export async function openMapFile(file: File): Promise<OpenedMap> {
  if (file.size > MAX_FILE_BYTES) throw new Error(t(MAP_TOO_LARGE));
  return importMap(await readText(file));
}

export function saveMapFile(text: string): void {
  saveFile(new Blob([text, "\n"], { type: "text/plain" }), "snakepit-map.txt");
}
