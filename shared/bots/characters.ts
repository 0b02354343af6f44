import { CHARACTERS } from "../rules/setting-values.ts";

export const TEMPERAMENTS = ["forager", "hunter", "wall-hugger"] as const;
export type Temperament = (typeof TEMPERAMENTS)[number];

export function temperamentOf(name: string): Temperament | undefined {
  return TEMPERAMENTS[CHARACTERS.indexOf(name) % TEMPERAMENTS.length];
}

/** Every character, with the host's picks first. */
export function callOrder(picks: readonly { name: string }[]): string[] {
  return [...new Set([...picks.map(({ name }) => name), ...CHARACTERS])];
}
