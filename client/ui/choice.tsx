import type { ComponentChildren, JSX } from "preact";
import "./choice.css";

interface ChoiceProps<T> {
  legend: string;
  options: readonly T[];
  value: T | undefined;
  onPick(option: NoInfer<T>): void;
  show?(option: T): ComponentChildren;
  class?: string;
  /** Comes after the last option. */
  children?: ComponentChildren;
}

/** One of a few, as radio buttons. `class` decides how they look. */
export function Choice<T extends string>({
  legend,
  options,
  value,
  onPick,
  show,
  class: groupClass = "segments",
  children,
}: ChoiceProps<T>): JSX.Element {
  return (
    <fieldset class="choice">
      <legend>{legend}</legend>
      <div class={groupClass}>
        {options.map((option) => (
          <label key={option}>
            <input type="radio" name={legend} checked={option === value} onChange={() => onPick(option)} />
            {show ? show(option) : option}
          </label>
        ))}
        {children}
      </div>
    </fieldset>
  );
}

export function Toggle({
  label,
  on,
  onChange,
}: {
  label: string;
  on: boolean;
  onChange(on: boolean): void;
}): JSX.Element {
  return (
    <label class="field">
      {label}
      <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
    </label>
  );
}
