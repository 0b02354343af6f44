import type { Game, Snake } from "../rules/state.ts";
import { LEVEL_STYLES, type Style } from "./model/styles.ts";

export function hordeStyle(_game: Game, _snake: Snake): Style {
  return LEVEL_STYLES.medium;
}
