import { type BotLevel, CHARACTERS } from "../rules/setting-values.ts";
import { LEVEL_STYLES, type Style, TEMPERAMENTS, type Temperament } from "./model/styles.ts";

export function temperamentOf(name: string): Temperament | undefined {
  return TEMPERAMENTS[CHARACTERS.indexOf(name) % TEMPERAMENTS.length];
}

/** Every character, with the host's picks first. */
export function callOrder(picks: readonly { name: string }[]): string[] {
  return [...new Set([...picks.map(({ name }) => name), ...CHARACTERS])];
}

/** A level's way of playing, as a temperament changes it. */
export function styleOf(level: BotLevel, temperament: Temperament): Style {
  const style = { ...LEVEL_STYLES[level], temperament };
  switch (temperament) {
    case "forager":
      return { ...style, appetite: 1.5, caution: style.caution / 2, aggression: style.aggression / 3 };
    case "hunter":
      return { ...style, appetite: 0.7, aggression: style.aggression * 2, pursuit: 0.35 };
    case "wall-hugger":
      return { ...style, appetite: 0.45, edgePull: 0.45 };
  }
}
