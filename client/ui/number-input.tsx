import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface NumberInputProps {
  value: number | null;
  range: readonly [min: number, max: number];
  /** How many of the value's units make one that is shown. */
  scale?: number;
  /** What an empty field means. Without it, the field is required. */
  empty?: string;
  /** When this changes to a text, such as a refusal, the field drops what was typed and shows `value` again. */
  resetOn?: string | null;
  onCommit(value: number | null): void;
}

export function NumberInput({
  value,
  range: [min, max],
  scale = 1,
  empty,
  resetOn,
  onCommit,
}: NumberInputProps): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const shown = value === null ? "" : String(value / scale);
  // Written only on a change, so that other renders leave a half-typed number alone.
  useLayoutEffect(() => {
    if (input.current && (resetOn || input.current.value !== shown)) input.current.value = shown;
  }, [shown, resetOn]);

  const commit = (field: HTMLInputElement): void => {
    if (field.reportValidity()) onCommit(field.value === "" ? null : Math.round(field.valueAsNumber * scale));
  };
  return (
    <input
      ref={input}
      type="number"
      min={min / scale}
      max={max / scale}
      step={scale > 1 ? 0.5 : 1}
      required={!empty}
      placeholder={empty}
      onChange={(event) => commit(event.currentTarget)}
    />
  );
}
