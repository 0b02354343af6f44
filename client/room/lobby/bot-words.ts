// The computer snakes' levels and temperaments in words.
import { temperamentOf } from "../../../shared/bots/characters.ts";
import type { Temperament } from "../../../shared/bots/model/styles.ts";
import type { Settings } from "../../../shared/rules/settings.ts";
import { msg } from "../../../shared/words.ts";
import { t } from "../../words/t.ts";

export const LEVEL_NAMES: Record<Settings["botLevel"], string> = {
  easy: msg("easy"),
  medium: msg("medium"),
  hard: msg("hard"),
  expert: msg("expert"),
  adaptive: msg("adaptive"),
};

const TEMPERAMENT_NAMES: Record<Temperament, string> = {
  forager: msg("forager"),
  hunter: msg("hunter"),
  "wall-hugger": msg("wall-hugger"),
};

export function describeTemperament(name: string): string {
  const temperament = temperamentOf(name);
  return temperament ? t(TEMPERAMENT_NAMES[temperament]) : "";
}
