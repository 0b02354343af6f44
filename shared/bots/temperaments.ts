// How each temperament changes a level's way of playing.
import type { BotLevel } from "../rules/setting-values.ts";
import type { Temperament } from "./characters.ts";
import { LEVEL_STYLES, type Style } from "./model/styles.ts";

export function styleOf(level: BotLevel, temperament: Temperament): Style {
  const style = LEVEL_STYLES[level];
  switch (temperament) {
    case "forager":
      return { ...style, appetite: 1.5, caution: style.caution / 2, aggression: style.aggression / 3 };
    case "hunter":
      return { ...style, appetite: 0.7, aggression: style.aggression * 2, pursuit: 0.35 };
    case "wall-hugger":
      return { ...style, appetite: 0.45, edgePull: 0.45 };
  }
}
