import type { JSX } from "preact";
import { PRESETS, type PresetId } from "../../../shared/rules/presets.ts";
import { SPEEDS_MS } from "../../../shared/rules/setting-values.ts";
import { Choice } from "./choice.tsx";
import "../../styles/field.css";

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
      legend={`Speed · ${tickMs} ms`}
      options={Object.keys(speeds)}
      value={Object.keys(speeds).find((each) => speeds[each] === tickMs)}
      show={(name) => (
        <>
          {name}
          <small aria-hidden="true">{speeds[name]} ms</small>
        </>
      )}
      onPick={(picked) => onPick(speeds[picked] as number)}
    />
  );
}
