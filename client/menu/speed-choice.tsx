import type { JSX } from "preact";
import { PRESETS, type PresetId } from "../../shared/rules/presets.ts";
import { SPEEDS_MS } from "../../shared/rules/setting-values.ts";
import { Choice } from "../ui/choice.tsx";
import { t } from "../words/t.ts";

/** Computer snakes' levels have the same names in English, but not in other languages. */
const nameOf = (speed: string): string =>
  t("{speed, select, easy {easy} medium {medium} hard {hard} other {default}}", { speed });

interface SpeedChoiceProps {
  preset: PresetId;
  tickMs: number;
  onPick(tickMs: number): void;
}

/** Offers the named speeds, and the preset's usual one if it has no name, slowest first. */
export function SpeedChoice({ preset, tickMs, onPick }: SpeedChoiceProps): JSX.Element {
  const usualMs = PRESETS[preset].settings.tickMs;
  const named = Object.values<number>(SPEEDS_MS).includes(usualMs);
  const unordered = Object.entries<number>(named ? SPEEDS_MS : { default: usualMs, ...SPEEDS_MS });
  const speeds = Object.fromEntries(unordered.sort(([, a], [, b]) => b - a));
  return (
    <Choice
      legend={t("Speed · {ms} ms", { ms: tickMs })}
      options={Object.keys(speeds)}
      value={Object.keys(speeds).find((each) => speeds[each] === tickMs)}
      show={(name) => (
        <>
          {nameOf(name)}
          <small aria-hidden="true">{t("{ms} ms", { ms: speeds[name] as number })}</small>
        </>
      )}
      onPick={(picked) => onPick(speeds[picked] as number)}
    />
  );
}
