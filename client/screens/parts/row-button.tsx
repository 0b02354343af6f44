import type { JSX } from "preact";

/** A button in a row of a list. Screen readers also hear the name of what it acts on. */
export function RowButton({
  label,
  name,
  onClick,
}: {
  label: string;
  name: string;
  onClick(): void;
}): JSX.Element {
  return (
    <button type="button" class="small" aria-label={`${label} ${name}`} onClick={onClick}>
      {label}
    </button>
  );
}
