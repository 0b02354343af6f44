// Which program this tab seats in which room. It is kept with the tab, so that a reload seats the program again.
import { newSecret } from "../../../platform/secrets.ts";
import { readStored, writeStored } from "../../../platform/storage.ts";
import type { NamedProgram } from "../state/workbench.ts";

export interface Seating {
  code: string;
  program: NamedProgram;
  /** The program's own, so that the room never takes it for its author. */
  secret: string;
}

export const readSeating = (): Partial<Seating> => readStored("sessionStorage", "seating");

export function writeSeating(code: string, { name, language, source }: NamedProgram): void {
  const { secret = newSecret() } = readSeating();
  writeStored("sessionStorage", "seating", { code, program: { name, language, source }, secret });
}

export function clearSeating(): void {
  writeStored("sessionStorage", "seating", { secret: readSeating().secret });
}
